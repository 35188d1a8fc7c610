-- Gives the lock ARGV[2] milliseconds from now, only while it still holds the caller's token.
if redis.call('GET', KEYS[1]) == ARGV[1] then
  return redis.call('PEXPIRE', KEYS[1], ARGV[2])
end
return 0
