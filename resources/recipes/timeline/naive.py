import json
import os
import secrets
import sys
import time

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def post(user: str, text: str, keep: int) -> None:
    entry = json.dumps({"tid": secrets.token_hex(12), "uid": user,
                        "time": int(time.time()), "meta": text})
    followers = r.smembers(f"user:{user}:followers")
    homes = [f"user:{name}:htimeline" for name in followers]
    for key in [f"user:{user}:utimeline", *homes]:
        r.lpush(key, entry)
        # Wrong: two posters see the same one too many, and both pop.
        if r.llen(key) > keep:
            r.rpop(key)


user, text, keep = sys.argv[1:] or ["mira", "Hello from code", "800"]
post(user, text, int(keep))
