import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def link(post: str, tag: str) -> None:
    r.sadd(f"post:{post}:tag", tag)
    # Wrong: after a crash here, the tag does not know its post.
    r.sadd(f"tag:{tag}:post", post)


post, tag = sys.argv[1:] or ["joins", "redis"]
link(post, tag)
