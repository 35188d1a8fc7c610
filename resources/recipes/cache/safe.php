<?php

declare(strict_types=1);

const TABLE = 'db:products'; // This hash stands in for your database.
const FILL = <<<'LUA'
    if redis.call('GET', KEYS[2]) == ARGV[1] then
      redis.call('SET', KEYS[1], ARGV[2], 'EX', 60)
      redis.call('DEL', KEYS[2])
    end
    LUA;

function get(Redis $redis, string $id): string
{
    [$key, $lease] = ["cache:product:$id", "{cache:product:$id}:lease"];
    $row = $redis->get($key);
    if ($row === false) {
        $token = bin2hex(random_bytes(12));
        $redis->set($lease, $token, ['nx', 'ex' => 5]);
        $row = $redis->hGet(TABLE, $id) ?: 'null';
        // The row is stored only if no update has cancelled the lease.
        $redis->eval(FILL, [$key, $lease, $token, $row], 2);
    }
    return $row;
}

function update(Redis $redis, string $id, string $row): void
{
    $redis->hSet(TABLE, $id, $row);
    $redis->del("cache:product:$id", "{cache:product:$id}:lease");
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

if ($argc === 1) {
    $sample = '{"id":"3","name":"trail-shoes","price":"85.9"}';
    update($redis, '3', $sample);
}
if ($argc === 3) {
    update($redis, $argv[1], $argv[2]);
} else {
    echo get($redis, $argv[1] ?? '3'), "\n";
}
