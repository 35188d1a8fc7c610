<?php

declare(strict_types=1);

/** @return list<int> */
function offsets(Redis $redis, string $name, string $item): array
{
    $shape = $redis->hMGet("bloom:shape:$name", ['bits', 'hashes']);
    $offsets = [];
    for ($n = 0; $n < (int) $shape['hashes']; $n++) {
        $start = substr(hash('sha256', "$n:$item"), 0, 8);
        $offsets[] = hexdec($start) % (int) $shape['bits'];
    }
    return $offsets;
}

function add(Redis $redis, string $name, string $item): bool
{
    $old = [];
    foreach (offsets($redis, $name, $item) as $bit) {
        // Wrong: two clients can each be first at one of the bits.
        $old[] = $redis->setBit("bloom:bits:$name", $bit, true);
    }
    return in_array(0, $old, true);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $name, $item] = $argv + ['', 'accounts', 'robin'];
echo add($redis, $name, $item) ? "new\n" : "maybe seen\n";
