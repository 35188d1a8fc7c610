-- KEYS: stock, buyers. ARGV: the user.
if redis.call('SISMEMBER', KEYS[2], ARGV[1]) == 1 then return 'already' end
local stock = redis.call('GET', KEYS[1])
if not stock then return false end -- not on sale
if stock ~= '0' and not string.match(stock, '^-?[1-9]%d*$') then return redis.error_reply('BADVALUE 1') end
if tonumber(stock) <= 0 then return 'soldOut' end
redis.call('DECR', KEYS[1])
redis.call('SADD', KEYS[2], ARGV[1])
return 'ok'
