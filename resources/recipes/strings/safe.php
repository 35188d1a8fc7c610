<?php

declare(strict_types=1);

function reserve(
    Redis $redis,
    string $name,
    string $value,
    int $seconds
): bool {
    // One SET checks, stores and sets the expiry.
    return $redis->set("str:$name", $value, ['nx', 'ex' => $seconds]);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $name, $value, $seconds] = $argv + ['', 'seat-12', 'noor', '120'];
$isMine = reserve($redis, $name, $value, (int) $seconds);
echo $isMine ? "reserved\n" : "taken\n";
