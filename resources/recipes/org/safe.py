import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def transfer(person: str, old: str, new: str) -> bool:
    # SMOVE checks, removes and adds in one command.
    return r.smove(f"dep:{old}:per", f"dep:{new}:per", person)


person, old, new = sys.argv[1:] or ["theo", "Platform", "Sales"]
print("moved" if transfer(person, old, new) else f"not in {old}")
