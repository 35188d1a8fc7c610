import os
import sys
from hashlib import sha256

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def offsets(name: str, item: str) -> list[int]:
    shape = r.hgetall(f"bloom:shape:{name}")
    bits, hashes = int(shape["bits"]), int(shape["hashes"])
    texts = [f"{n}:{item}".encode() for n in range(hashes)]
    return [int(sha256(t).hexdigest()[:8], 16) % bits for t in texts]


def add(name: str, item: str) -> bool:
    key = f"bloom:bits:{name}"
    # In a MULTI, one client is first at all of the bits.
    multi = r.pipeline(transaction=True)
    for bit in offsets(name, item):
        multi.setbit(key, bit, 1)
    return 0 in multi.execute()


name, item = sys.argv[1:] or ["accounts", "robin"]
print("new" if add(name, item) else "maybe seen")
