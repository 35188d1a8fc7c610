<?php

declare(strict_types=1);

function addPoints(
    Redis $redis,
    string $board,
    string $member,
    float $points
): float {
    // Redis adds to whatever the score is by now.
    return $redis->zIncrBy("lb:$board", $points, $member);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $board, $member, $points] = $argv + ['', 'arcade', 'theo', '1500'];
echo addPoints($redis, $board, $member, (float) $points), "\n";
