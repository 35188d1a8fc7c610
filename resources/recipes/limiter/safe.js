const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

const [LIMIT, SECONDS] = [15, 10];
// While a script runs, no other command does, and no key expires.
const TAKE = `
redis.call('SET', KEYS[1], ARGV[1], 'NX', 'EX', ARGV[2])
if tonumber(redis.call('GET', KEYS[1])) <= 0 then return 0 end
redis.call('DECR', KEYS[1])
return 1
`;

/** @type {(client: string) => Promise<boolean>} */
async function allow(client) {
  return Boolean(await redis.eval(TAKE, {
    keys: [`rate-limiter:${client}`],
    arguments: [String(LIMIT), String(SECONDS)],
  }));
}

const [client = 'mobile'] = process.argv.slice(2);
redis.connect()
  .then(() => allow(client))
  .then((allowed) => console.log(allowed ? 'allowed' : 'refused'))
  .finally(() => redis.quit());
