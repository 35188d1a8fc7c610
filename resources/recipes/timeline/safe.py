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
    with r.pipeline(transaction=False) as pipe:
        for key in [f"user:{user}:utimeline", *homes]:
            # LTRIM says what stays, so doing it twice does no harm.
            pipe.lpush(key, entry)
            pipe.ltrim(key, 0, keep - 1)
        pipe.execute()


user, text, keep = sys.argv[1:] or ["mira", "Hello from code", "800"]
post(user, text, int(keep))
