const { randomBytes } = require('crypto');
const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(resource: string) => Promise<string | null>} */
async function acquire(resource) {
  const token = randomBytes(12).toString('hex');
  if (!await redis.setNX(`lock:${resource}`, token)) return null;
  // Wrong: after a crash here, the lock is held for ever.
  await redis.pExpire(`lock:${resource}`, 30000);
  return token;
}

/** @type {(resource: string, token: string) => Promise<void>} */
async function release(resource, token) {
  if (await redis.get(`lock:${resource}`) === token) {
    // Wrong: by now it may have expired, and be somebody else's.
    await redis.del(`lock:${resource}`);
  }
}

const [resource = 'invoices', token] = process.argv.slice(2);
redis.connect()
  .then(async () => {
    if (token) await release(resource, token);
    else console.log(await acquire(resource) || 'busy');
  })
  .finally(() => redis.quit());
