<?php

declare(strict_types=1);

// Sends three commands that its seed picks. What it has read decides what it writes, and it prints every reply.
$client = (string) getenv('KEYSPACE_LAB_CLIENT');
mt_srand((int) $argv[1] * 256 + ord($client));
$redis = new Redis();
$redis->connect('127.0.0.1', 6379);
$last = 0;
for ($step = 0; $step < 3; $step++) {
    $key = 'xyz'[mt_rand(0, 2)];
    $other = 'xyz'[mt_rand(0, 2)];
    $reply = match ((mt_rand(0, 7) + $last) % 8) {
        0, 1 => $redis->get($key),
        2 => $redis->set($key, $last + ord($client)),
        3 => $redis->incr($key),
        4 => $redis->del($key),
        5 => $redis->mGet([$key, $other]),
        6 => $redis->multi()->get($key)->incrBy($other, 10)->exec(),
        7 => $redis->eval("return redis.call('INCR', '$key')"),
    };
    echo json_encode($reply), ' ';
    $last = is_array($reply) ? (int) $reply[0] : (int) $reply;
}
