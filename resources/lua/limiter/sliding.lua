-- KEYS[1] holds request times. ARGV: the limit, the window, now or '', a unique member. Times are microseconds;
-- a fifth argument says how many of them a score counts as one. Gives allowed, remaining, and how long to wait.
local function exact(number) return string.format('%.0f', number) end
local limit, window, time = tonumber(ARGV[1]), tonumber(ARGV[2]), redis.call('TIME')
local now = tonumber(ARGV[3]) or time[1] * 1000000 + time[2]
local grain = tonumber(ARGV[5]) or 1
now, window = math.floor(now / grain), window / grain
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', exact(now - window))
local used = redis.call('ZCOUNT', KEYS[1], '-inf', exact(now))
if used >= limit then
  local nextToLeave = redis.call('ZRANGE', KEYS[1], used - limit, used - limit, 'WITHSCORES')[2]
  return { 0, 0, (nextToLeave + window - now) * grain }
end
redis.call('ZADD', KEYS[1], exact(now), ARGV[4])
redis.call('PEXPIRE', KEYS[1], exact(window * grain / 1000))
return { 1, limit - used - 1, 0 }
