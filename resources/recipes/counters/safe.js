const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(name: string, by: number) => Promise<number>} */
async function add(name, by) {
  // Redis reads, adds and writes in one command.
  return redis.incrBy(`counter:${name}`, by);
}

const [name = 'likes', by = '100'] = process.argv.slice(2);
redis.connect()
  .then(() => add(name, Number(by)))
  .then(console.log)
  .finally(() => redis.quit());
