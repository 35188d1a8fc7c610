<?php

declare(strict_types=1);

function transfer(
    Redis $redis,
    string $person,
    string $from,
    string $to
): bool {
    // SMOVE checks, removes and adds in one command.
    return $redis->sMove("dep:$from:per", "dep:$to:per", $person);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $person, $from, $to] = $argv + ['', 'theo', 'Platform', 'Sales'];
$moved = transfer($redis, $person, $from, $to);
echo $moved ? "moved\n" : "not in $from\n";
