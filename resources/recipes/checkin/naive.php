<?php

declare(strict_types=1);

function checkIn(Redis $redis, string $user, DateTime $day): bool
{
    $key = "u:sign:$user:" . $day->format('Ym');
    $bit = (int) $day->format('j') - 1;
    if ($redis->getBit($key, $bit)) {
        return false;
    }
    // Wrong: a second click has seen the same 0, and is rewarded too.
    $redis->setBit($key, $bit, true);
    return true;
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $user, $day] = $argv + ['', 'noor', 'today'];
$isFirst = checkIn($redis, $user, new DateTime($day));
echo $isFirst ? "rewarded\n" : "already checked in\n";
