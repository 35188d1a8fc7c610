-- KEYS[1] counts down. ARGV: the limit, the window in ms. Gives allowed, remaining, and the ms until the window ends.
local left = tonumber(string.match(redis.call('GET', KEYS[1]) or ARGV[1], '^%-?%d+$') or '')
if not left then
  return redis.error_reply('BADVALUE 1')
end
redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ARGV[2]) -- the first request opens a window
if redis.call('PTTL', KEYS[1]) < 0 then
  redis.call('PEXPIRE', KEYS[1], ARGV[2]) -- a key with no expiry would refuse for ever
end
if left <= 0 then
  return { 0, 0, redis.call('PTTL', KEYS[1]) }
end
return { 1, redis.call('DECR', KEYS[1]), redis.call('PTTL', KEYS[1]) }
