<?php

declare(strict_types=1);

function add(Redis $redis, string $name, int $by): int
{
    // Redis reads, adds and writes in one command.
    return $redis->incrBy("counter:$name", $by);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $name, $by] = $argv + ['', 'likes', '100'];
echo add($redis, $name, (int) $by), "\n";
