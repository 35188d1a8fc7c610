<?php

declare(strict_types=1);

function visit(Redis $redis, int $user, DateTime $day): void
{
    $stamp = $day->format('Ymd');
    $redis->sAdd("dau:$stamp", $user);
    // Wrong: after a crash here, the stores disagree for good.
    $redis->setBit("dau:bits:$stamp", $user, true);
    $redis->zAdd("dau:z:$stamp", microtime(true), $user);
    $redis->pfAdd("dau:hll:$stamp", [$user]);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $user, $day] = $argv + ['', '3001', 'today'];
visit($redis, (int) $user, new DateTime($day));
