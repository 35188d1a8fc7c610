import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def link(post: str, tag: str) -> None:
    # This pipeline is a MULTI: both sets change, or neither does.
    with r.pipeline() as pipe:
        pipe.sadd(f"post:{post}:tag", tag)
        pipe.sadd(f"tag:{tag}:post", post)
        pipe.execute()


post, tag = sys.argv[1:] or ["joins", "redis"]
link(post, tag)
