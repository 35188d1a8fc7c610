import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def add(name: str, by: int) -> int:
    # Redis reads, adds and writes in one command.
    return r.incrby(f"counter:{name}", by)


name, by = sys.argv[1:] or ["likes", "100"]
print(add(name, int(by)))
