import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def add_points(board: str, member: str, points: float) -> float:
    # Redis adds to whatever the score is by now.
    return r.zincrby(f"lb:{board}", points, member)


board, member, points = sys.argv[1:] or ["arcade", "theo", "1500"]
print(add_points(board, member, float(points)))
