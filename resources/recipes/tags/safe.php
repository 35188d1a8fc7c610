<?php

declare(strict_types=1);

function linkTag(Redis $redis, string $post, string $tag): void
{
    // In a MULTI, both sets change, or neither does.
    $redis->multi()
        ->sAdd("post:$post:tag", $tag)
        ->sAdd("tag:$tag:post", $post)
        ->exec();
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $post, $tag] = $argv + ['', 'joins', 'redis'];
linkTag($redis, $post, $tag);
