const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

// No other command runs between the lines of a script.
const BUY = `
if redis.call('SISMEMBER', KEYS[2], ARGV[1]) == 1 then
  return 'already'
end
if tonumber(redis.call('GET', KEYS[1]) or 0) <= 0 then
  return 'soldOut'
end
redis.call('DECR', KEYS[1])
redis.call('SADD', KEYS[2], ARGV[1])
return 'ok'
`;

/** @type {(item: string, user: string) => Promise<string>} */
async function buy(item, user) {
  const stock = `stock:${item}`;
  const buyers = `{${stock}}:buyers`;
  return String(await redis.eval(BUY, {
    keys: [stock, buyers],
    arguments: [user],
  }));
}

const [item = 'camera', user = 'ann'] = process.argv.slice(2);
redis.connect()
  .then(() => buy(item, user))
  .then(console.log)
  .finally(() => redis.quit());
