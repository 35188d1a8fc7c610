<?php

declare(strict_types=1);

// Buys one item, and oversells if another client comes in between.
$redis = new Redis();
$redis->connect('127.0.0.1', 6379);
if ((int) $redis->get('stock') > 0) {
    $redis->decr('stock');
    $redis->sAdd('buyers', (string) getenv('KEYSPACE_LAB_CLIENT'));
}
