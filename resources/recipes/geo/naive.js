const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/**
 * @param {string} name
 * @param {number} longitude
 * @param {number} latitude
 */
async function takeDriver(name, longitude, latitude) {
  const key = `geo:${name}`;
  const nearest = () => redis.geoSearch(key, { longitude, latitude },
    { radius: 3000, unit: 'm' }, { SORT: 'ASC', COUNT: 1 });
  const [driver] = await nearest();
  if (driver === undefined) return 'nobody';
  // Wrong: another rider may have taken this driver by now.
  await redis.zRem(key, driver);
  return driver;
}

const [name = 'drivers', lon = '2.35', lat = '48.86'] =
  process.argv.slice(2);
redis.connect()
  .then(() => takeDriver(name, Number(lon), Number(lat)))
  .then(console.log)
  .finally(() => redis.quit());
