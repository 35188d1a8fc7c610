import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)

LIMIT, SECONDS = 15, 10


def allow(client: str) -> bool:
    key = f"rate-limiter:{client}"
    r.set(key, LIMIT, nx=True, ex=SECONDS)
    if int(r.get(key) or 0) <= 0:
        return False
    # Wrong: another request has seen the same last one. And if the
    # key expires just now, DECR makes a -1 that never expires.
    r.decr(key)
    return True


[client] = sys.argv[1:] or ["mobile"]
print("allowed" if allow(client) else "refused")
