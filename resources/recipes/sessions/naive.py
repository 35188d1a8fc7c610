import os
import sys
import time

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def touch(token: str, user: str, item: str) -> None:
    now = time.time()
    r.hset("login:", token, user)
    r.zadd("recent:", {token: now})
    r.zadd(f"viewed:{token}", {item: now})
    r.zremrangebyrank(f"viewed:{token}", 0, -26)  # 25 items stay.


def clean(limit: int) -> None:
    oldest = r.zrange("recent:", 0, -limit - 1)
    if oldest:
        # Wrong: a user who has come back by now is logged out.
        r.delete(*[f"viewed:{token}" for token in oldest])
        r.hdel("login:", *oldest)
        r.zrem("recent:", *oldest)


verb, *args = sys.argv[1:] or ["touch", "my-token", "noor", "teapot"]
if verb == "clean":
    clean(int(args[0]))
else:
    touch(*args)
