const { randomBytes } = require('crypto');
const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

const RELEASE = `
if redis.call('GET', KEYS[1]) == ARGV[1] then
  redis.call('DEL', KEYS[1])
end
`;

/** @type {(resource: string) => Promise<string | null>} */
async function acquire(resource) {
  const key = `lock:${resource}`;
  const token = randomBytes(12).toString('hex');
  // The lock and its expiry come in one command.
  const reply = await redis.set(key, token, { NX: true, PX: 30000 });
  return reply === 'OK' ? token : null;
}

/** @type {(resource: string, token: string) => Promise<void>} */
async function release(resource, token) {
  const keys = [`lock:${resource}`];
  await redis.eval(RELEASE, { keys, arguments: [token] });
}

const [resource = 'invoices', token] = process.argv.slice(2);
redis.connect()
  .then(async () => {
    if (token) await release(resource, token);
    else console.log(await acquire(resource) || 'busy');
  })
  .finally(() => redis.quit());
