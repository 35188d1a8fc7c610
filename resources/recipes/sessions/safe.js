const { createClient, WatchError } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/**
 * @param {string} token
 * @param {string} user
 * @param {string} item
 */
async function touch(token, user, item) {
  const score = Date.now() / 1000;
  await redis.multi()
    .hSet('login:', token, user)
    .zAdd('recent:', { score, value: token })
    .zAdd(`viewed:${token}`, { score, value: item })
    .zRemRangeByRank(`viewed:${token}`, 0, -26) // 25 stay.
    .exec();
}

/** @param {number} limit */
async function clean(limit) {
  // If anybody comes back after the WATCH, nothing is removed, and
  // the cleaner's next run picks again. WATCH belongs to the
  // connection, so a cleaner needs one of its own.
  await redis.watch('recent:');
  const oldest = await redis.zRange('recent:', 0, -limit - 1);
  if (oldest.length === 0) return redis.unwatch();
  return redis.multi()
    .del(oldest.map((token) => `viewed:${token}`))
    .hDel('login:', oldest)
    .zRem('recent:', oldest)
    .exec()
    .catch((error) => {
      if (!(error instanceof WatchError)) throw error;
    });
}

const [verb, first = 'my-token', user = 'noor', item = 'teapot'] =
  process.argv.slice(2);
redis.connect()
  .then(async () => {
    if (verb === 'clean') await clean(Number(first));
    else await touch(first, user, item);
  })
  .finally(() => redis.quit());
