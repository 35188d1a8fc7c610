const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(item: string, user: string) => Promise<string>} */
async function buy(item, user) {
  const stock = `stock:${item}`;
  const buyers = `{${stock}}:buyers`;
  if (await redis.sIsMember(buyers, user)) return 'already';
  if (Number(await redis.get(stock)) <= 0) return 'soldOut';
  // Wrong: until the DECR, others read the same stock and buy too.
  await redis.decr(stock);
  await redis.sAdd(buyers, user);
  return 'ok';
}

const [item = 'camera', user = 'ann'] = process.argv.slice(2);
redis.connect()
  .then(() => buy(item, user))
  .then(console.log)
  .finally(() => redis.quit());
