-- KEYS[1] holds whole tokens, a part of the next, and a time. ARGV: the limit, the window, now or ''.
-- Times are microseconds, and a token has `window` parts. Gives allowed, remaining, and how long to wait.
local function exact(number) return string.format('%.0f', number) end
local limit, window, time = tonumber(ARGV[1]), tonumber(ARGV[2]), redis.call('TIME')
local now = tonumber(ARGV[3]) or time[1] * 1000000 + time[2]
local stored = redis.call('HMGET', KEYS[1], 'tokens', 'part', 'at')
local tokens, part, at = tonumber(stored[1] or limit), tonumber(stored[2] or 0), tonumber(stored[3] or now)
if not (tokens and part and at) then
  return redis.error_reply('BADVALUE 1')
end
local parts = math.min(limit * window, tokens * window + part + math.max(0, now - at) * limit)
if parts < window then
  return { 0, 0, math.ceil((window - parts) / limit) }
end
tokens = math.floor(parts / window) - 1
redis.call('HSET', KEYS[1], 'tokens', exact(tokens), 'part', exact(parts % window), 'at', exact(math.max(now, at)))
redis.call('PEXPIRE', KEYS[1], exact(window / 1000)) -- by then it is full again
return { 1, tokens, 0 }
