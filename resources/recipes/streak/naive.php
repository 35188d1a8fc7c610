<?php

declare(strict_types=1);

const LAUNCH = '2021-01-01';

/** Marks the day, and returns the days in a row up to it. */
function logIn(Redis $redis, string $user, DateTime $day): int
{
    $bit = (int) (new DateTime(LAUNCH))->diff($day)->format('%r%a');
    if ($redis->getBit("login:$user", $bit)) {
        return (int) $redis->get("streak:$user");
    }
    // Wrong: a second login has seen the same 0, and counts again.
    $redis->setBit("login:$user", $bit, true);
    if ($bit > 0 && $redis->getBit("login:$user", $bit - 1)) {
        return $redis->incr("streak:$user");
    }
    $redis->set("streak:$user", 1);
    return 1;
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $user, $day] = $argv + ['', 'noor', 'today'];
echo logIn($redis, $user, new DateTime($day)), "\n";
