import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def buy(item: str, user: str) -> str:
    stock = f"stock:{item}"
    buyers = "{" + stock + "}:buyers"
    if r.sismember(buyers, user):
        return "already"
    if int(r.get(stock) or 0) <= 0:
        return "soldOut"
    # Wrong: until the DECR, others read the same stock and buy too.
    r.decr(stock)
    r.sadd(buyers, user)
    return "ok"


item, user = sys.argv[1:] or ["camera", "ann"]
print(buy(item, user))
