import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def transfer(person: str, old: str, new: str) -> bool:
    if not r.sismember(f"dep:{old}:per", person):
        return False
    # Wrong: another transfer has passed the same check by now.
    r.srem(f"dep:{old}:per", person)
    r.sadd(f"dep:{new}:per", person)
    return True


person, old, new = sys.argv[1:] or ["theo", "Platform", "Sales"]
print("moved" if transfer(person, old, new) else f"not in {old}")
