import os
import sys
import time
from datetime import date

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def visit(user: int, day: date) -> None:
    stamp = f"{day:%Y%m%d}"
    # This pipeline is a MULTI: all four stores change, or none does.
    with r.pipeline() as pipe:
        pipe.sadd(f"dau:{stamp}", user)
        pipe.setbit(f"dau:bits:{stamp}", user, 1)
        pipe.zadd(f"dau:z:{stamp}", {str(user): time.time()})
        pipe.pfadd(f"dau:hll:{stamp}", user)
        pipe.execute()


user, day = sys.argv[1:] or ["3001", str(date.today())]
visit(int(user), date.fromisoformat(day))
