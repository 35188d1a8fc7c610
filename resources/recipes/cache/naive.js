const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

const TABLE = 'db:products'; // This hash stands in for your database.

/** @type {(id: string) => Promise<string>} */
async function get(id) {
  const key = `cache:product:${id}`;
  const cached = await redis.get(key);
  if (cached !== null) return cached;
  const row = await redis.hGet(TABLE, id) || 'null';
  // Wrong: an update may be over by now, and this row is old.
  await redis.set(key, row, { EX: 60 });
  return row;
}

/** @type {(id: string, row: string) => Promise<void>} */
async function update(id, row) {
  await redis.hSet(TABLE, id, row);
  await redis.del(`cache:product:${id}`);
}

const SAMPLE = '{"id":"3","name":"trail-shoes","price":"85.9"}';
const [id, row] = process.argv.slice(2);
redis.connect()
  .then(async () => {
    if (row) return update(id, row);
    if (!id) await update('3', SAMPLE);
    console.log(await get(id || '3'));
  })
  .finally(() => redis.quit());
