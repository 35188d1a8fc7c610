const { createHash } = require('crypto');
const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/** @type {(name: string, item: string) => Promise<number[]>} */
async function offsets(name, item) {
  const [bits, hashes] =
    await redis.hmGet(`bloom:shape:${name}`, ['bits', 'hashes']);
  return Array.from({ length: Number(hashes) }, (_, n) =>
    createHash('sha256').update(`${n}:${item}`).digest()
      .readUInt32BE(0) % Number(bits));
}

/** @type {(name: string, item: string) => Promise<boolean>} */
async function add(name, item) {
  // In a MULTI, one client is first at all of the bits.
  const multi = redis.multi();
  for (const bit of await offsets(name, item)) {
    multi.setBit(`bloom:bits:${name}`, bit, 1);
  }
  return (await multi.exec()).includes(0);
}

const [name = 'accounts', item = 'robin'] = process.argv.slice(2);
redis.connect()
  .then(() => add(name, item))
  .then((isNew) => console.log(isNew ? 'new' : 'maybe seen'))
  .finally(() => redis.quit());
