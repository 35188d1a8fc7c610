<?php

// Three visitors log in and look at products, with the keys of the sessions pattern.

declare(strict_types=1);

$redis = new Redis();
$redis->connect('127.0.0.1', 6379);

function visit(Redis $redis, string $token, string $user, string $item): void
{
    $now = microtime(true);
    $redis->hSet('login:', $token, $user);
    $redis->zAdd('recent:', $now, $token);
    $redis->zAdd("viewed:$token", $now, $item);
    $redis->zRemRangeByRank("viewed:$token", 0, -26);
    echo "$user looked at the $item\n";
}

visit($redis, 'php-1', 'ada', 'teapot');
visit($redis, 'php-2', 'grace', 'lamp');
visit($redis, 'php-3', 'linus', 'kettle');
