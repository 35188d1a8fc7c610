import os
import sys
import time
from contextlib import suppress

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def touch(token: str, user: str, item: str) -> None:
    now = time.time()
    with r.pipeline() as pipe:
        pipe.hset("login:", token, user)
        pipe.zadd("recent:", {token: now})
        pipe.zadd(f"viewed:{token}", {item: now})
        pipe.zremrangebyrank(f"viewed:{token}", 0, -26)  # 25 stay.
        pipe.execute()


def clean(limit: int) -> None:
    # If anybody comes back after the WATCH, nothing is removed, and
    # the cleaner's next run picks again.
    with r.pipeline() as pipe, suppress(redis.WatchError):
        pipe.watch("recent:")
        oldest = r.zrange("recent:", 0, -limit - 1)
        if oldest:
            pipe.multi()
            pipe.delete(*[f"viewed:{token}" for token in oldest])
            pipe.hdel("login:", *oldest)
            pipe.zrem("recent:", *oldest)
            pipe.execute()


verb, *args = sys.argv[1:] or ["touch", "my-token", "noor", "teapot"]
if verb == "clean":
    clean(int(args[0]))
else:
    touch(*args)
