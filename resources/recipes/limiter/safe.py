import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)

LIMIT, SECONDS = 15, 10
# While a script runs, no other command does, and no key expires.
TAKE = r.register_script("""
redis.call('SET', KEYS[1], ARGV[1], 'NX', 'EX', ARGV[2])
if tonumber(redis.call('GET', KEYS[1])) <= 0 then return 0 end
redis.call('DECR', KEYS[1])
return 1
""")


def allow(client: str) -> bool:
    return bool(TAKE([f"rate-limiter:{client}"], [LIMIT, SECONDS]))


[client] = sys.argv[1:] or ["mobile"]
print("allowed" if allow(client) else "refused")
