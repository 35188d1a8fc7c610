const { createClient } = require('redis');

const redis = createClient({ url: process.env.REDIS_URL });

/**
 * @param {string} board
 * @param {string} member
 * @param {number} points
 */
async function addPoints(board, member, points) {
  // Redis adds to whatever the score is by now.
  return redis.zIncrBy(`lb:${board}`, points, member);
}

const [board = 'arcade', member = 'theo', points = '1500'] =
  process.argv.slice(2);
redis.connect()
  .then(() => addPoints(board, member, Number(points)))
  .then(console.log)
  .finally(() => redis.quit());
