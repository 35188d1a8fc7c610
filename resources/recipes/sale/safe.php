<?php

declare(strict_types=1);

// No other command runs between the lines of a script.
const BUY = <<<'LUA'
    if redis.call('SISMEMBER', KEYS[2], ARGV[1]) == 1 then
      return 'already'
    end
    if tonumber(redis.call('GET', KEYS[1]) or 0) <= 0 then
      return 'soldOut'
    end
    redis.call('DECR', KEYS[1])
    redis.call('SADD', KEYS[2], ARGV[1])
    return 'ok'
    LUA;

function buy(Redis $redis, string $item, string $user): string
{
    $stock = "stock:$item";
    $buyers = "{stock:$item}:buyers";
    return $redis->eval(BUY, [$stock, $buyers, $user], 2);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $item, $user] = $argv + ['', 'camera', 'ann'];
echo buy($redis, $item, $user), "\n";
