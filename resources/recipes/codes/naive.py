import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def verify(phone: str, typed: str) -> str:
    key = f"code:{phone}"
    code = r.get(key)
    if code is None:
        return "expired"
    if code != typed:
        return "wrong"  # Wrong: nothing limits the guesses.
    # Wrong: until the DEL, a second request passes with this code.
    r.delete(key)
    return "ok"


phone, typed = sys.argv[1:] or ["555-0101", "004217"]
print(verify(phone, typed))
