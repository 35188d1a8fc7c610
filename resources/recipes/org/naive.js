const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/**
 * @param {string} person
 * @param {string} from
 * @param {string} to
 */
async function transfer(person, from, to) {
  if (!await redis.sIsMember(`dep:${from}:per`, person)) return false;
  // Wrong: another transfer has passed the same check by now.
  await redis.sRem(`dep:${from}:per`, person);
  await redis.sAdd(`dep:${to}:per`, person);
  return true;
}

const [person = 'theo', from = 'Platform', to = 'Sales'] =
  process.argv.slice(2);
redis.connect()
  .then(() => transfer(person, from, to))
  .then((moved) => console.log(moved ? 'moved' : `not in ${from}`))
  .finally(() => redis.quit());
