const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/**
 * @param {string} name
 * @param {string} value
 * @param {number} seconds
 */
async function reserve(name, value, seconds) {
  const key = `str:${name}`;
  if (await redis.exists(key)) return false;
  // Wrong: another client has found the name free as well.
  await redis.set(key, value);
  // Wrong too: after a crash here, the key never expires.
  await redis.expire(key, seconds);
  return true;
}

const [name = 'seat-12', value = 'noor', seconds = '120'] =
  process.argv.slice(2);
redis.connect()
  .then(() => reserve(name, value, Number(seconds)))
  .then((isMine) => console.log(isMine ? 'reserved' : 'taken'))
  .finally(() => redis.quit());
