import os
import secrets
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)

TABLE = "db:products"  # This hash stands in for your SQL database.
FILL = r.register_script("""
if redis.call('GET', KEYS[2]) == ARGV[1] then
  redis.call('SET', KEYS[1], ARGV[2], 'EX', 60)
  redis.call('DEL', KEYS[2])
end
""")


def get(id: str) -> str:
    key, lease = f"cache:product:{id}", f"{{cache:product:{id}}}:lease"
    row = r.get(key)
    if row is None:
        token = secrets.token_hex(12)
        r.set(lease, token, nx=True, ex=5)
        row = r.hget(TABLE, id) or "null"
        # The row is stored only if no update has cancelled the lease.
        FILL([key, lease], [token, row])
    return row


def update(id: str, row: str) -> None:
    r.hset(TABLE, id, row)
    r.delete(f"cache:product:{id}", f"{{cache:product:{id}}}:lease")


match sys.argv[1:]:
    case [id]:
        print(get(id))
    case [id, row]:
        update(id, row)
    case _:
        update("3", '{"id":"3","name":"trail-shoes","price":"85.9"}')
        print(get("3"))
