import os
import secrets
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)

RELEASE = r.register_script("""
if redis.call('GET', KEYS[1]) == ARGV[1] then
  redis.call('DEL', KEYS[1])
end
""")


def acquire(resource: str) -> str | None:
    key, token = f"lock:{resource}", secrets.token_hex(12)
    # The lock and its expiry come in one command.
    return token if r.set(key, token, nx=True, px=30_000) else None


def release(resource: str, token: str) -> None:
    RELEASE([f"lock:{resource}"], [token])


resource, *token = sys.argv[1:] or ["invoices"]
if token:
    release(resource, token[0])
else:
    print(acquire(resource) or "busy")
