const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/**
 * @param {string} token
 * @param {string} user
 * @param {string} item
 */
async function touch(token, user, item) {
  const score = Date.now() / 1000;
  await redis.hSet('login:', token, user);
  await redis.zAdd('recent:', { score, value: token });
  await redis.zAdd(`viewed:${token}`, { score, value: item });
  await redis.zRemRangeByRank(`viewed:${token}`, 0, -26); // 25 stay.
}

/** @param {number} limit */
async function clean(limit) {
  const oldest = await redis.zRange('recent:', 0, -limit - 1);
  if (oldest.length === 0) return;
  // Wrong: a user who has come back by now is logged out.
  await redis.del(oldest.map((token) => `viewed:${token}`));
  await redis.hDel('login:', oldest);
  await redis.zRem('recent:', oldest);
}

const [verb, first = 'my-token', user = 'noor', item = 'teapot'] =
  process.argv.slice(2);
redis.connect()
  .then(async () => {
    if (verb === 'clean') await clean(Number(first));
    else await touch(first, user, item);
  })
  .finally(() => redis.quit());
