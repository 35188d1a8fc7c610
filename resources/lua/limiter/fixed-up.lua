-- KEYS[1] counts up. ARGV: the limit, the window in ms. Gives allowed, remaining, and the ms until the window ends.
local used = tonumber(string.match(redis.call('GET', KEYS[1]) or '0', '^%-?%d+$') or '')
if not used then
  return redis.error_reply('BADVALUE 1')
end
local allowed = used < tonumber(ARGV[1])
if allowed then
  used = redis.call('INCR', KEYS[1])
end
if redis.call('PTTL', KEYS[1]) < 0 then
  redis.call('PEXPIRE', KEYS[1], ARGV[2]) -- the first request opens a window
end
return { allowed and 1 or 0, math.max(0, ARGV[1] - used), redis.call('PTTL', KEYS[1]) }
