import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def reserve(name: str, value: str, seconds: int) -> bool:
    # One SET checks, stores and sets the expiry.
    return bool(r.set(f"str:{name}", value, nx=True, ex=seconds))


name, value, seconds = sys.argv[1:] or ["seat-12", "noor", "120"]
print("reserved" if reserve(name, value, int(seconds)) else "taken")
