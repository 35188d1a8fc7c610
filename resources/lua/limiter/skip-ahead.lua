-- Moves the times in each of KEYS back by ARGV[1] microseconds. The naive sliding window keeps them in seconds.
for _, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  if kind == 'zset' then
    local requests = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')
    for index = 1, #requests, 2 do
      local member, time = requests[index], tonumber(requests[index + 1])
      if tonumber(member) == time then
        redis.call('ZREM', key, member)
        member = string.format('%.0f', time - math.floor(ARGV[1] / 1000000 + 0.5))
        redis.call('ZADD', key, member, member)
      else
        redis.call('ZINCRBY', key, '-' .. ARGV[1], member)
      end
    end
  elseif kind == 'hash' and tonumber(redis.call('HGET', key, 'at') or '') then
    redis.call('HINCRBY', key, 'at', '-' .. ARGV[1])
  end
end
return #KEYS
