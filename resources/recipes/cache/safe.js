const { randomBytes } = require('crypto');
const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

const TABLE = 'db:products'; // This hash stands in for your database.
const FILL = `
if redis.call('GET', KEYS[2]) == ARGV[1] then
  redis.call('SET', KEYS[1], ARGV[2], 'EX', 60)
  redis.call('DEL', KEYS[2])
end
`;

/** @type {(id: string) => Promise<string>} */
async function get(id) {
  const key = `cache:product:${id}`;
  const cached = await redis.get(key);
  if (cached !== null) return cached;
  const lease = `{${key}}:lease`;
  const token = randomBytes(12).toString('hex');
  await redis.set(lease, token, { NX: true, EX: 5 });
  const row = await redis.hGet(TABLE, id) || 'null';
  // The row is stored only if no update has cancelled the lease.
  const keys = [key, lease];
  await redis.eval(FILL, { keys, arguments: [token, row] });
  return row;
}

/** @type {(id: string, row: string) => Promise<void>} */
async function update(id, row) {
  const key = `cache:product:${id}`;
  await redis.hSet(TABLE, id, row);
  await redis.del([key, `{${key}}:lease`]);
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
