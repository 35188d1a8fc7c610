import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def add(name: str, by: int) -> int:
    key = f"counter:{name}"
    value = int(r.get(key) or 0) + by
    # Wrong: what another client adds just now is overwritten.
    r.set(key, value)
    return value


name, by = sys.argv[1:] or ["likes", "100"]
print(add(name, int(by)))
