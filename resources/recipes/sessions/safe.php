<?php

declare(strict_types=1);

function touchSession(
    Redis $redis,
    string $token,
    string $user,
    string $item
): void {
    $now = microtime(true);
    $redis->multi()
        ->hSet('login:', $token, $user)
        ->zAdd('recent:', $now, $token)
        ->zAdd("viewed:$token", $now, $item)
        ->zRemRangeByRank("viewed:$token", 0, -26) // 25 stay.
        ->exec();
}

function clean(Redis $redis, int $limit): void
{
    // If anybody comes back after the WATCH, nothing is removed, and
    // the cleaner's next run picks again.
    $redis->watch('recent:');
    $oldest = $redis->zRange('recent:', 0, -$limit - 1);
    if (!$oldest) {
        $redis->unwatch();
        return;
    }
    $redis->multi()
        ->del(array_map(fn ($token) => "viewed:$token", $oldest))
        ->hDel('login:', ...$oldest)
        ->zRem('recent:', ...$oldest)
        ->exec();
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
