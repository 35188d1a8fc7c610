const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(user: string, date: string) => Promise<boolean>} */
async function checkIn(user, date) {
  const [year, month, day] = date.split('-');
  const key = `u:sign:${user}:${year}${month}`;
  if (await redis.getBit(key, Number(day) - 1)) return false;
  // Wrong: a second click has seen the same 0, and is rewarded too.
  await redis.setBit(key, Number(day) - 1, 1);
  return true;
}

const today = new Date().toISOString().slice(0, 10); // in UTC
const [user = 'noor', date = today] = process.argv.slice(2);
redis.connect()
  .then(() => checkIn(user, date))
  .then((isFirst) => isFirst ? 'rewarded' : 'already checked in')
  .then(console.log)
  .finally(() => redis.quit());
