const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(user: string, date: string) => Promise<void>} */
async function visit(user, date) {
  const stamp = date.replace(/-/g, '');
  const now = Date.now() / 1000;
  await redis.sAdd(`dau:${stamp}`, user);
  // Wrong: after a crash here, the stores disagree for good.
  await redis.setBit(`dau:bits:${stamp}`, Number(user), 1);
  await redis.zAdd(`dau:z:${stamp}`, { score: now, value: user });
  await redis.pfAdd(`dau:hll:${stamp}`, user);
}

const today = new Date().toISOString().slice(0, 10); // in UTC
const [user = '3001', date = today] = process.argv.slice(2);
redis.connect()
  .then(() => visit(user, date))
  .finally(() => redis.quit());
