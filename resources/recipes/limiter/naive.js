const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

const [LIMIT, SECONDS] = [15, 10];

/** @type {(client: string) => Promise<boolean>} */
async function allow(client) {
  const key = `rate-limiter:${client}`;
  await redis.set(key, LIMIT, { NX: true, EX: SECONDS });
  if (Number(await redis.get(key)) <= 0) return false;
  // Wrong: another request has seen the same last one. And if the
  // key expires just now, DECR makes a -1 that never expires.
  await redis.decr(key);
  return true;
}

const [client = 'mobile'] = process.argv.slice(2);
redis.connect()
  .then(() => allow(client))
  .then((allowed) => console.log(allowed ? 'allowed' : 'refused'))
  .finally(() => redis.quit());
