const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/**
 * @param {string} board
 * @param {string} member
 * @param {number} points
 */
async function addPoints(board, member, points) {
  const key = `lb:${board}`;
  const score = Number(await redis.zScore(key, member)) + points;
  // Wrong: points from a game that ends just now are overwritten.
  await redis.zAdd(key, { score, value: member });
  return score;
}

const [board = 'arcade', member = 'theo', points = '1500'] =
  process.argv.slice(2);
redis.connect()
  .then(() => addPoints(board, member, Number(points)))
  .then(console.log)
  .finally(() => redis.quit());
