import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)

TABLE = "db:products"  # This hash stands in for your SQL database.


def get(id: str) -> str:
    key = f"cache:product:{id}"
    row = r.get(key)
    if row is None:
        row = r.hget(TABLE, id) or "null"
        # Wrong: an update may be over by now, and this row is old.
        r.set(key, row, ex=60)
    return row


def update(id: str, row: str) -> None:
    r.hset(TABLE, id, row)
    r.delete(f"cache:product:{id}")


match sys.argv[1:]:
    case [id]:
        print(get(id))
    case [id, row]:
        update(id, row)
    case _:
        update("3", '{"id":"3","name":"trail-shoes","price":"85.9"}')
        print(get("3"))
