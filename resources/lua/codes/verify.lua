-- KEYS: code, attempts. ARGV: what was typed, how many wrong tries lock, a code's seconds to live.
local code = redis.call('GET', KEYS[1])
if not code then
  return 'expired'
end
local wrong = tonumber(string.match(redis.call('GET', KEYS[2]) or '0', '^%d+$') or '')
if not wrong then
  return redis.error_reply('BADVALUE 2')
elseif wrong >= tonumber(ARGV[2]) then
  return 'locked'
elseif code == ARGV[1] then
  redis.call('DEL', KEYS[1], KEYS[2])
  return 'ok'
end
redis.call('INCR', KEYS[2])
local left = redis.call('PTTL', KEYS[1]) -- the count lives as long as its code
redis.call('PEXPIRE', KEYS[2], string.format('%.0f', left >= 0 and left + 1 or ARGV[3] * 1000))
return 'wrong'
