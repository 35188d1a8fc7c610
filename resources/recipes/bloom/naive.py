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
    # Wrong: two clients can each be first at one of the bits.
    old = [r.setbit(key, bit, 1) for bit in offsets(name, item)]
    return 0 in old


name, item = sys.argv[1:] or ["accounts", "robin"]
print("new" if add(name, item) else "maybe seen")
