<?php

declare(strict_types=1);

function transfer(
    Redis $redis,
    string $person,
    string $from,
    string $to
): bool {
    if (!$redis->sIsMember("dep:$from:per", $person)) {
        return false;
    }
    // Wrong: another transfer has passed the same check by now.
    $redis->sRem("dep:$from:per", $person);
    $redis->sAdd("dep:$to:per", $person);
    return true;
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $person, $from, $to] = $argv + ['', 'theo', 'Platform', 'Sales'];
$moved = transfer($redis, $person, $from, $to);
echo $moved ? "moved\n" : "not in $from\n";
