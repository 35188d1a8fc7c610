import os
import sys
from datetime import date

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)

LAUNCH = date(2021, 1, 1)
# The streak is counted from the bits, so it cannot disagree with them.
LOG_IN = r.register_script("""
local today = tonumber(ARGV[1])
redis.call('SETBIT', KEYS[1], today, 1)
local day = today
while day >= 0 and redis.call('GETBIT', KEYS[1], day) == 1 do
  day = day - 1
end
return today - day
""")


def log_in(user: str, day: date) -> int:
    """Marks the day, and returns the days in a row up to it."""
    return int(LOG_IN([f"login:{user}"], [(day - LAUNCH).days]))


user, day = sys.argv[1:] or ["noor", str(date.today())]
print(log_in(user, date.fromisoformat(day)))
