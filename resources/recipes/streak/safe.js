const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

const LAUNCH = Date.parse('2021-01-01');
// The streak is counted from the bits, so it cannot disagree with them.
const LOG_IN = `
local today = tonumber(ARGV[1])
redis.call('SETBIT', KEYS[1], today, 1)
local day = today
while day >= 0 and redis.call('GETBIT', KEYS[1], day) == 1 do
  day = day - 1
end
return today - day
`;

/**
 * Marks the day, and returns the days in a row up to it.
 * @type {(user: string, date: string) => Promise<number>}
 */
async function logIn(user, date) {
  const bit = (Date.parse(date) - LAUNCH) / 86400000;
  return Number(await redis.eval(LOG_IN, {
    keys: [`login:${user}`],
    arguments: [String(bit)],
  }));
}

const today = new Date().toISOString().slice(0, 10); // in UTC
const [user = 'noor', date = today] = process.argv.slice(2);
redis.connect()
  .then(() => logIn(user, date))
  .then(console.log)
  .finally(() => redis.quit());
