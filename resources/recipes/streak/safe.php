<?php

declare(strict_types=1);

const LAUNCH = '2021-01-01';
// The streak is counted from the bits, so it cannot disagree with them.
const LOG_IN = <<<'LUA'
    local today = tonumber(ARGV[1])
    redis.call('SETBIT', KEYS[1], today, 1)
    local day = today
    while day >= 0 and redis.call('GETBIT', KEYS[1], day) == 1 do
      day = day - 1
    end
    return today - day
    LUA;

/** Marks the day, and returns the days in a row up to it. */
function logIn(Redis $redis, string $user, DateTime $day): int
{
    $bit = (int) (new DateTime(LAUNCH))->diff($day)->format('%r%a');
    return $redis->eval(LOG_IN, ["login:$user", $bit], 1);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $user, $day] = $argv + ['', 'noor', 'today'];
echo logIn($redis, $user, new DateTime($day)), "\n";
