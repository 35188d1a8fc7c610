const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(phone: string, typed: string) => Promise<string>} */
async function verify(phone, typed) {
  const key = `code:${phone}`;
  const code = await redis.get(key);
  if (code === null) return 'expired';
  // Wrong: nothing limits the guesses.
  if (code !== typed) return 'wrong';
  // Wrong: until the DEL, a second request passes with this code.
  await redis.del(key);
  return 'ok';
}

const [phone = '555-0101', typed = '004217'] = process.argv.slice(2);
redis.connect()
  .then(() => verify(phone, typed))
  .then(console.log)
  .finally(() => redis.quit());
