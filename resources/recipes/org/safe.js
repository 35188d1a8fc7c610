const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/**
 * @param {string} person
 * @param {string} from
 * @param {string} to
 */
async function transfer(person, from, to) {
  // SMOVE checks, removes and adds in one command.
  return redis.sMove(`dep:${from}:per`, `dep:${to}:per`, person);
}

const [person = 'theo', from = 'Platform', to = 'Sales'] =
  process.argv.slice(2);
redis.connect()
  .then(() => transfer(person, from, to))
  .then((moved) => console.log(moved ? 'moved' : `not in ${from}`))
  .finally(() => redis.quit());
