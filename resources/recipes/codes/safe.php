<?php

declare(strict_types=1);

const TRIES = 5;
// No other command runs between the lines of a script.
const VERIFY = <<<'LUA'
    local code = redis.call('GET', KEYS[1])
    if not code then return 'expired' end
    local wrong = tonumber(redis.call('GET', KEYS[2]) or 0)
    if wrong >= tonumber(ARGV[2]) then return 'locked' end
    if code == ARGV[1] then
      redis.call('DEL', KEYS[1], KEYS[2])
      return 'ok'
    end
    local left = redis.call('PTTL', KEYS[1])
    redis.call('SET', KEYS[2], wrong + 1, 'PX', left + 1)
    return 'wrong'
    LUA;

function verify(Redis $redis, string $phone, string $typed): string
{
    $keys = ["code:$phone", "{code:$phone}:attempts"];
    return $redis->eval(VERIFY, [...$keys, $typed, TRIES], 2);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $phone, $typed] = $argv + ['', '555-0101', '004217'];
echo verify($redis, $phone, $typed), "\n";
