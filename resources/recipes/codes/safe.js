const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

const TRIES = 5;
// No other command runs between the lines of a script.
const VERIFY = `
local code = redis.call('GET', KEYS[1])
if not code then return 'expired' end
local wrong = tonumber(redis.call('GET', KEYS[2]) or 0)
if wrong >= tonumber(ARGV[2]) then return 'locked' end
if code == ARGV[1] then
  redis.call('DEL', KEYS[1], KEYS[2])
  return 'ok'
end
local left = redis.call('PTTL', KEYS[1])
redis.call('SET', KEYS[2], wrong + 1, 'PX', left + 1)
return 'wrong'
`;

/** @type {(phone: string, typed: string) => Promise<string>} */
async function verify(phone, typed) {
  return String(await redis.eval(VERIFY, {
    keys: [`code:${phone}`, `{code:${phone}}:attempts`],
    arguments: [typed, String(TRIES)],
  }));
}

const [phone = '555-0101', typed = '004217'] = process.argv.slice(2);
redis.connect()
  .then(() => verify(phone, typed))
  .then(console.log)
  .finally(() => redis.quit());
