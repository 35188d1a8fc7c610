-- KEYS: code, attempts, resend. ARGV: the new code, its seconds to live, seconds until the next may be sent.
redis.call('STRLEN', KEYS[1]) -- fails on a key of another type
redis.call('STRLEN', KEYS[2])
local wait = redis.call('GET', KEYS[3]) and redis.call('PTTL', KEYS[3]) or 0
if wait > 0 then
  return wait -- too soon
end
redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2])
redis.call('DEL', KEYS[2])
if ARGV[3] ~= '0' then
  redis.call('SET', KEYS[3], 1, 'EX', ARGV[3])
end
return 0
