<?php

declare(strict_types=1);

function post(Redis $redis, string $user, string $text, int $keep): void
{
    $entry = json_encode(['tid' => bin2hex(random_bytes(12)),
        'uid' => $user, 'time' => time(), 'meta' => $text]);
    $followers = $redis->sMembers("user:$user:followers");
    $homes = array_map(fn ($id) => "user:$id:htimeline", $followers);
    $pipeline = $redis->pipeline();
    foreach (["user:$user:utimeline", ...$homes] as $key) {
        // LTRIM says what stays, so doing it twice does no harm.
        $pipeline->lPush($key, $entry)->lTrim($key, 0, $keep - 1);
    }
    $pipeline->exec();
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $user, $text, $keep] = $argv + ['', 'mira', 'Hello from code', 800];
post($redis, $user, $text, (int) $keep);
