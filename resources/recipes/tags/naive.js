const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(post: string, tag: string) => Promise<void>} */
async function link(post, tag) {
  await redis.sAdd(`post:${post}:tag`, tag);
  // Wrong: after a crash here, the tag does not know its post.
  await redis.sAdd(`tag:${tag}:post`, post);
}

const [post = 'joins', tag = 'redis'] = process.argv.slice(2);
redis.connect()
  .then(() => link(post, tag))
  .finally(() => redis.quit());
