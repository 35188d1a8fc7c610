<?php

declare(strict_types=1);

const LIMIT = 15;
const SECONDS = 10;
// While a script runs, no other command does, and no key expires.
const TAKE = <<<'LUA'
    redis.call('SET', KEYS[1], ARGV[1], 'NX', 'EX', ARGV[2])
    if tonumber(redis.call('GET', KEYS[1])) <= 0 then return 0 end
    redis.call('DECR', KEYS[1])
    return 1
    LUA;

function allow(Redis $redis, string $client): bool
{
    $key = "rate-limiter:$client";
    return $redis->eval(TAKE, [$key, LIMIT, SECONDS], 1) === 1;
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

echo allow($redis, $argv[1] ?? 'mobile') ? "allowed\n" : "refused\n";
