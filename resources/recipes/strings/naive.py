import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def reserve(name: str, value: str, seconds: int) -> bool:
    key = f"str:{name}"
    if r.exists(key):
        return False
    # Wrong: another client has found the name free as well.
    r.set(key, value)
    # Wrong too: after a crash here, the key never expires.
    r.expire(key, seconds)
    return True


name, value, seconds = sys.argv[1:] or ["seat-12", "noor", "120"]
print("reserved" if reserve(name, value, int(seconds)) else "taken")
