-- ARGV[1] milliseconds pass at once for each of KEYS. An expiry of 0 or less deletes a key.
for _, key in ipairs(KEYS) do
    local left = redis.call('PTTL', key)
    if left >= 0 then
        redis.call('PEXPIRE', key, string.format('%.0f', left - ARGV[1]))
    end
end
return #KEYS
