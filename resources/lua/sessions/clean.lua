-- KEYS: recent, login, each session's viewed items. ARGV: how many sessions must be left, the oldest tokens.
local oldest = redis.call('ZRANGE', KEYS[1], 0, #ARGV - 2)
if redis.call('ZCARD', KEYS[1]) - (#ARGV - 1) < tonumber(ARGV[1]) then
  return 0
end
for index, token in ipairs(oldest) do
  if token ~= ARGV[index + 1] then
    return 0 -- somebody has come back
  end
end
redis.call('HLEN', KEYS[2]) -- fails on a key of another type
for index = 3, #KEYS do
  redis.call('ZCARD', KEYS[index])
end
if #KEYS > 2 then
  redis.call('UNLINK', unpack(KEYS, 3))
end
redis.call('HDEL', KEYS[2], unpack(oldest))
return redis.call('ZREM', KEYS[1], unpack(oldest))
