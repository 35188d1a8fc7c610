import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)

# No other command runs between the lines of a script.
BUY = r.register_script("""
if redis.call('SISMEMBER', KEYS[2], ARGV[1]) == 1 then
  return 'already'
end
if tonumber(redis.call('GET', KEYS[1]) or 0) <= 0 then
  return 'soldOut'
end
redis.call('DECR', KEYS[1])
redis.call('SADD', KEYS[2], ARGV[1])
return 'ok'
""")


def buy(item: str, user: str) -> str:
    stock = f"stock:{item}"
    buyers = "{" + stock + "}:buyers"
    return str(BUY([stock, buyers], [user]))


item, user = sys.argv[1:] or ["camera", "ann"]
print(buy(item, user))
