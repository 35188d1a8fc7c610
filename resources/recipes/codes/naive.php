<?php

declare(strict_types=1);

function verify(Redis $redis, string $phone, string $typed): string
{
    $code = $redis->get("code:$phone");
    if ($code === false) {
        return 'expired';
    }
    if ($code !== $typed) {
        return 'wrong'; // Wrong: nothing limits the guesses.
    }
    // Wrong: until the DEL, a second request passes with this code.
    $redis->del("code:$phone");
    return 'ok';
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $phone, $typed] = $argv + ['', '555-0101', '004217'];
echo verify($redis, $phone, $typed), "\n";
