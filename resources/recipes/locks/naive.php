<?php

declare(strict_types=1);

function acquire(Redis $redis, string $resource): ?string
{
    $token = bin2hex(random_bytes(12));
    if (!$redis->setnx("lock:$resource", $token)) {
        return null;
    }
    // Wrong: after a crash here, the lock is held for ever.
    $redis->pexpire("lock:$resource", 30000);
    return $token;
}

function release(Redis $redis, string $resource, string $token): void
{
    if ($redis->get("lock:$resource") === $token) {
        // Wrong: by now it may have expired, and be somebody else's.
        $redis->del("lock:$resource");
    }
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $resource, $token] = $argv + ['', 'invoices', null];
if ($token !== null) {
    release($redis, $resource, $token);
} else {
    echo acquire($redis, $resource) ?? 'busy', "\n";
}
