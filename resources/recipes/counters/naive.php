<?php

declare(strict_types=1);

function add(Redis $redis, string $name, int $by): int
{
    $value = (int) $redis->get("counter:$name") + $by;
    // Wrong: what another client adds just now is overwritten.
    $redis->set("counter:$name", $value);
    return $value;
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $name, $by] = $argv + ['', 'likes', '100'];
echo add($redis, $name, (int) $by), "\n";
