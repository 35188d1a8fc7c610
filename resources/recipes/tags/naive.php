<?php

declare(strict_types=1);

function linkTag(Redis $redis, string $post, string $tag): void
{
    $redis->sAdd("post:$post:tag", $tag);
    // Wrong: after a crash here, the tag does not know its post.
    $redis->sAdd("tag:$tag:post", $post);
}

$redis = new Redis();
$host = getenv('REDIS_HOST') ?: '127.0.0.1';
$redis->connect($host, (int) (getenv('REDIS_PORT') ?: 6379));

[, $post, $tag] = $argv + ['', 'joins', 'redis'];
linkTag($redis, $post, $tag);
