-- KEYS: the cached row, its lease. ARGV: the reader's token, the row, its milliseconds to live.
if redis.call('GET', KEYS[2]) ~= ARGV[1] then
  return 0 -- a writer has cancelled the lease, so the row may be old
end
redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])
redis.call('DEL', KEYS[2])
return 1
