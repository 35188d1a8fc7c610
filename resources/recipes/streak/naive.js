const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

const LAUNCH = Date.parse('2021-01-01');

/**
 * Marks the day, and returns the days in a row up to it.
 * @type {(user: string, date: string) => Promise<number>}
 */
async function logIn(user, date) {
  const [key, counter] = [`login:${user}`, `streak:${user}`];
  const bit = (Date.parse(date) - LAUNCH) / 86400000;
  if (await redis.getBit(key, bit)) {
    return Number(await redis.get(counter));
  }
  // Wrong: a second login has seen the same 0, and counts again.
  await redis.setBit(key, bit, 1);
  if (bit > 0 && await redis.getBit(key, bit - 1)) {
    return redis.incr(counter);
  }
  await redis.set(counter, 1);
  return 1;
}

const today = new Date().toISOString().slice(0, 10); // in UTC
const [user = 'noor', date = today] = process.argv.slice(2);
redis.connect()
  .then(() => logIn(user, date))
  .then(console.log)
  .finally(() => redis.quit());
