<?php

declare(strict_types=1);

function visit(Redis $redis, int $user, DateTime $day): void
{
    $stamp = $day->format('Ymd');
    // In a MULTI, all four stores change, or none does.
    $redis->multi()
        ->sAdd("dau:$stamp", $user)
        ->setBit("dau:bits:$stamp", $user, true)
        ->zAdd("dau:z:$stamp", microtime(true), $user)
        ->pfAdd("dau:hll:$stamp", [$user])
        ->exec();
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $user, $day] = $argv + ['', '3001', 'today'];
visit($redis, (int) $user, new DateTime($day));
