<?php

// 姓名：陈小雨
// 学号：0042

declare(strict_types=1);

$redis = new Redis();
$redis->connect('127.0.0.1', 6379);
if ((int) $redis->get('stock') > 0) {
    $redis->decr('stock');
}
