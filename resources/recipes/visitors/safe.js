const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(user: string, date: string) => Promise<void>} */
async function visit(user, date) {
  const stamp = date.replace(/-/g, '');
  const now = Date.now() / 1000;
  // In a MULTI, all four stores change, or none does.
  await redis.multi()
    .sAdd(`dau:${stamp}`, user)
    .setBit(`dau:bits:${stamp}`, Number(user), 1)
    .zAdd(`dau:z:${stamp}`, { score: now, value: user })
    .pfAdd(`dau:hll:${stamp}`, user)
    .exec();
}

const today = new Date().toISOString().slice(0, 10); // in UTC
const [user = '3001', date = today] = process.argv.slice(2);
redis.connect()
  .then(() => visit(user, date))
  .finally(() => redis.quit());
