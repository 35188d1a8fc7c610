<?php

declare(strict_types=1);

const RELEASE = <<<'LUA'
    if redis.call('GET', KEYS[1]) == ARGV[1] then
      redis.call('DEL', KEYS[1])
    end
    LUA;

function acquire(Redis $redis, string $resource): ?string
{
    $token = bin2hex(random_bytes(12));
    // The lock and its expiry come in one command.
    $got = $redis->set("lock:$resource", $token, ['nx', 'px' => 30000]);
    return $got ? $token : null;
}

function release(Redis $redis, string $resource, string $token): void
{
    $redis->eval(RELEASE, ["lock:$resource", $token], 1);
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
