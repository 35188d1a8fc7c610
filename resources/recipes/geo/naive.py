import os
import sys

import redis

url = os.getenv("REDIS_URL", "redis://127.0.0.1:6379")
r = redis.Redis.from_url(url, decode_responses=True)


def nearest(key: str, lon: float, lat: float) -> list[str]:
    names: list[str] = r.geosearch(
        key, longitude=lon, latitude=lat,
        radius=3000, unit="m", sort="ASC", count=1)
    return names


def take_driver(name: str, lon: float, lat: float) -> str:
    key = f"geo:{name}"
    if found := nearest(key, lon, lat):
        # Wrong: another rider may have taken this driver by now.
        r.zrem(key, found[0])
        return found[0]
    return "nobody"


name, lon, lat = sys.argv[1:] or ["drivers", "2.35", "48.86"]
print(take_driver(name, float(lon), float(lat)))
