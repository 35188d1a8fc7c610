import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)

TRIES = 5
# No other command runs between the lines of a script.
VERIFY = r.register_script("""
local code = redis.call('GET', KEYS[1])
if not code then return 'expired' end
local wrong = tonumber(redis.call('GET', KEYS[2]) or 0)
if wrong >= tonumber(ARGV[2]) then return 'locked' end
if code == ARGV[1] then
  redis.call('DEL', KEYS[1], KEYS[2])
  return 'ok'
end
local left = redis.call('PTTL', KEYS[1])
redis.call('SET', KEYS[2], wrong + 1, 'PX', left + 1)
return 'wrong'
""")


def verify(phone: str, typed: str) -> str:
    key = f"code:{phone}"
    return str(VERIFY([key, "{" + key + "}:attempts"], [typed, TRIES]))


phone, typed = sys.argv[1:] or ["555-0101", "004217"]
print(verify(phone, typed))
