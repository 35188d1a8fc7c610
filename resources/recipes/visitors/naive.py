import os
import sys
import time
from datetime import date

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def visit(user: int, day: date) -> None:
    stamp = f"{day:%Y%m%d}"
    r.sadd(f"dau:{stamp}", user)
    # Wrong: after a crash here, the stores disagree for good.
    r.setbit(f"dau:bits:{stamp}", user, 1)
    r.zadd(f"dau:z:{stamp}", {str(user): time.time()})
    r.pfadd(f"dau:hll:{stamp}", user)


user, day = sys.argv[1:] or ["3001", str(date.today())]
visit(int(user), date.fromisoformat(day))
