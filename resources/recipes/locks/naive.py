import os
import secrets
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def acquire(resource: str) -> str | None:
    key, token = f"lock:{resource}", secrets.token_hex(12)
    if not r.setnx(key, token):
        return None
    # Wrong: after a crash here, the lock is held for ever.
    r.pexpire(key, 30_000)
    return token


def release(resource: str, token: str) -> None:
    if r.get(f"lock:{resource}") == token:
        # Wrong: by now it may have expired, and be somebody else's.
        r.delete(f"lock:{resource}")


resource, *token = sys.argv[1:] or ["invoices"]
if token:
    release(resource, token[0])
else:
    print(acquire(resource) or "busy")
