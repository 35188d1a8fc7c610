<?php

declare(strict_types=1);

function addPoints(
    Redis $redis,
    string $board,
    string $member,
    float $points
): float {
    $score = (float) $redis->zScore("lb:$board", $member) + $points;
    // Wrong: points from a game that ends just now are overwritten.
    $redis->zAdd("lb:$board", $score, $member);
    return $score;
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $board, $member, $points] = $argv + ['', 'arcade', 'theo', '1500'];
echo addPoints($redis, $board, $member, (float) $points), "\n";
