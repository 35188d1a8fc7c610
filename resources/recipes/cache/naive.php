<?php

declare(strict_types=1);

const TABLE = 'db:products'; // This hash stands in for your database.

function get(Redis $redis, string $id): string
{
    $row = $redis->get("cache:product:$id");
    if ($row === false) {
        $row = $redis->hGet(TABLE, $id) ?: 'null';
        // Wrong: an update may be over by now, and this row is old.
        $redis->set("cache:product:$id", $row, ['ex' => 60]);
    }
    return $row;
}

function update(Redis $redis, string $id, string $row): void
{
    $redis->hSet(TABLE, $id, $row);
    $redis->del("cache:product:$id");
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
