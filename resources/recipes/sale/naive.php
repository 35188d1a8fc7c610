<?php

declare(strict_types=1);

function buy(Redis $redis, string $item, string $user): string
{
    $stock = "stock:$item";
    $buyers = "{stock:$item}:buyers";
    if ($redis->sIsMember($buyers, $user)) {
        return 'already';
    }
    if ((int) $redis->get($stock) <= 0) {
        return 'soldOut';
    }
    // Wrong: until the DECR, others read the same stock and buy too.
    $redis->decr($stock);
    $redis->sAdd($buyers, $user);
    return 'ok';
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $item, $user] = $argv + ['', 'camera', 'ann'];
echo buy($redis, $item, $user), "\n";
