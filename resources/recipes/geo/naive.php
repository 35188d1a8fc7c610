<?php

declare(strict_types=1);

function takeDriver(
    Redis $redis,
    string $name,
    float $lon,
    float $lat
): string {
    // phpredis 5 has no method for GEOSEARCH.
    $search = ['GEOSEARCH', "geo:$name", 'FROMLONLAT', $lon, $lat,
        'BYRADIUS', 3000, 'm', 'ASC', 'COUNT', 1];
    if ($found = $redis->rawCommand(...$search)) {
        // Wrong: another rider may have taken this driver by now.
        $redis->zRem("geo:$name", $found[0]);
        return $found[0];
    }
    return 'nobody';
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $name, $lon, $lat] = $argv + ['', 'drivers', '2.35', '48.86'];
echo takeDriver($redis, $name, (float) $lon, (float) $lat), "\n";
