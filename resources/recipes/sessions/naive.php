<?php

declare(strict_types=1);

function touchSession(
    Redis $redis,
    string $token,
    string $user,
    string $item
): void {
    $now = microtime(true);
    $redis->hSet('login:', $token, $user);
    $redis->zAdd('recent:', $now, $token);
    $redis->zAdd("viewed:$token", $now, $item);
    $redis->zRemRangeByRank("viewed:$token", 0, -26); // 25 stay.
}

function clean(Redis $redis, int $limit): void
{
    $oldest = $redis->zRange('recent:', 0, -$limit - 1);
    if (!$oldest) {
        return;
    }
    // Wrong: a user who has come back by now is logged out.
    $redis->del(array_map(fn ($token) => "viewed:$token", $oldest));
    $redis->hDel('login:', ...$oldest);
    $redis->zRem('recent:', ...$oldest);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

$args = array_slice($argv, 2) ?: ['my-token', 'noor', 'teapot'];
if (($argv[1] ?? 'touch') === 'clean') {
    clean($redis, (int) $args[0]);
} else {
    touchSession($redis, ...$args);
}
