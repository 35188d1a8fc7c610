import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def add_points(board: str, member: str, points: float) -> float:
    key = f"lb:{board}"
    score = (r.zscore(key, member) or 0) + points
    # Wrong: points from a game that ends just now are overwritten.
    r.zadd(key, {member: score})
    return score


board, member, points = sys.argv[1:] or ["arcade", "theo", "1500"]
print(add_points(board, member, float(points)))
