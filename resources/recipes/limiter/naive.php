<?php

declare(strict_types=1);

const LIMIT = 15;
const SECONDS = 10;

function allow(Redis $redis, string $client): bool
{
    $key = "rate-limiter:$client";
    $redis->set($key, LIMIT, ['nx', 'ex' => SECONDS]);
    if ((int) $redis->get($key) <= 0) {
        return false;
    }
    // Wrong: another request has seen the same last one. And if the
    // key expires just now, DECR makes a -1 that never expires.
    $redis->decr($key);
    return true;
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

echo allow($redis, $argv[1] ?? 'mobile') ? "allowed\n" : "refused\n";
