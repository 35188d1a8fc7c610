const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(name: string, by: number) => Promise<number>} */
async function add(name, by) {
  const key = `counter:${name}`;
  const value = Number(await redis.get(key)) + by;
  // Wrong: what another client adds just now is overwritten.
  await redis.set(key, value);
  return value;
}

const [name = 'likes', by = '100'] = process.argv.slice(2);
redis.connect()
  .then(() => add(name, Number(by)))
  .then(console.log)
  .finally(() => redis.quit());
