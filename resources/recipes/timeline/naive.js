const { randomBytes } = require('crypto');
const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/**
 * @param {string} uid
 * @param {string} meta
 * @param {number} keep
 */
async function post(uid, meta, keep) {
  const tid = randomBytes(12).toString('hex');
  const time = Math.floor(Date.now() / 1000);
  const entry = JSON.stringify({ tid, uid, time, meta });
  const followers = await redis.sMembers(`user:${uid}:followers`);
  const homes = followers.map((name) => `user:${name}:htimeline`);
  for (const key of [`user:${uid}:utimeline`, ...homes]) {
    await redis.lPush(key, entry);
    // Wrong: two posters see the same one too many, and both pop.
    if (await redis.lLen(key) > keep) await redis.rPop(key);
  }
}

const [user = 'mira', text = 'Hello from code', keep = '800'] =
  process.argv.slice(2);
redis.connect()
  .then(() => post(user, text, Number(keep)))
  .finally(() => redis.quit());
