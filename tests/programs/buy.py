"""Buys one item in the way that its argument names."""
import os
import sys

import redis

r = redis.Redis(host="127.0.0.1", port=int(os.environ["REDIS_PORT"]))
buyer = os.environ["KEYSPACE_LAB_CLIENT"]


def naive() -> None:
    if int(r.get("stock") or 0) > 0:
        r.decr("stock")
        r.sadd("buyers", buyer)
        print("sold")


def watch() -> None:
    def attempt(pipe: "redis.client.Pipeline[bytes]") -> None:
        stock = int(pipe.get("stock") or 0)
        pipe.multi()
        if stock > 0:
            pipe.decr("stock")
            pipe.sadd("buyers", buyer)

    r.transaction(attempt, "stock")


def lua() -> None:
    r.register_script("""
        if tonumber(redis.call('GET', KEYS[1])) > 0 then
            redis.call('DECR', KEYS[1])
            redis.call('SADD', KEYS[2], ARGV[1])
        end""")(keys=["stock", "buyers"], args=[buyer])


def lock() -> None:
    with r.lock("lock:stock", timeout=10, sleep=0.01):
        naive()


def busy() -> None:
    for number in range(6):
        r.set(f"own:{buyer}:{number}", number)
    naive()


globals()[sys.argv[1]]()
