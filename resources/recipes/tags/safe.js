const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(post: string, tag: string) => Promise<void>} */
async function link(post, tag) {
  // In a MULTI, both sets change, or neither does.
  await redis.multi()
    .sAdd(`post:${post}:tag`, tag)
    .sAdd(`tag:${tag}:post`, post)
    .exec();
}

const [post = 'joins', tag = 'redis'] = process.argv.slice(2);
redis.connect()
  .then(() => link(post, tag))
  .finally(() => redis.quit());
