const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/**
 * @param {string} name
 * @param {string} value
 * @param {number} seconds
 */
async function reserve(name, value, seconds) {
  const key = `str:${name}`;
  // One SET checks, stores and sets the expiry.
  const reply = await redis.set(key, value, { NX: true, EX: seconds });
  return reply === 'OK';
}

const [name = 'seat-12', value = 'noor', seconds = '120'] =
  process.argv.slice(2);
redis.connect()
  .then(() => reserve(name, value, Number(seconds)))
  .then((isMine) => console.log(isMine ? 'reserved' : 'taken'))
  .finally(() => redis.quit());
