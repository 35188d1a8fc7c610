import os
import sys
from datetime import date

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def check_in(user: str, day: date) -> bool:
    key = f"u:sign:{user}:{day:%Y%m}"
    if r.getbit(key, day.day - 1):
        return False
    # Wrong: a second click has seen the same 0, and is rewarded too.
    r.setbit(key, day.day - 1, 1)
    return True


user, day = sys.argv[1:] or ["noor", str(date.today())]
is_first = check_in(user, date.fromisoformat(day))
print("rewarded" if is_first else "already checked in")
