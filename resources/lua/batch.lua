-- Runs a batch: checks everything that could stop it, and only then writes.
--
-- KEYS  every key that the batch touches; those with a required type come first
-- ARGV  four lists, each led by its length. A command is its number of words, then the words.
--         types         one for each of the first KEYS
--         expectations  a command, '=' or '>=', and the fingerprint or number to compare its reply with
--         probes        reads that run before and after the writes, for undo
--         commands      the writes
--
-- Returns {'done', probes before, replies, probes after}, or why nothing was written:
-- {'type', index, actual type}, {'conflict', index} or {'denied', index}.

local position = 0

local function word()
    position = position + 1
    return ARGV[position]
end

local function list(readItem)
    local items = {}
    for index = 1, tonumber(word()) do
        items[index] = readItem()
    end
    return items
end

local function command()
    local length = tonumber(word())
    position = position + length
    return { unpack(ARGV, position - length + 1, position) }
end

local function expectation()
    local read = command()
    local comparison = word()
    return { read = read, comparison = comparison, wanted = word() }
end

-- Printing a number is slow, and a long reply has few different lengths.
local heads = setmetatable({}, { __index = function(known, length)
    known[length] = '$' .. length .. ':'
    return known[length]
end })

-- Must agree with fingerprint() in models/redis/batch/BatchScript.cpp.
local function fingerprint(reply)
    if not reply then
        return '_'
    elseif type(reply) == 'number' then
        return string.format(':%d', reply)
    elseif type(reply) == 'string' then
        return heads[#reply] .. reply
    elseif reply.ok or reply.err then
        return '+' .. (reply.ok or reply.err)
    end
    local parts = {}
    for index, element in ipairs(reply) do
        parts[index] = fingerprint(element)
    end
    return '[' .. table.concat(parts) .. ']'
end

local function holds(expected)
    local reply = redis.pcall(unpack(expected.read))
    if type(reply) == 'table' and reply.err and not reply.err:find('WRONGTYPE') then
        return false, reply -- a denied read is no conflict, and trying again would not help
    end
    if expected.comparison == '>=' then
        return type(reply) == 'number' and reply >= tonumber(expected.wanted)
    end
    return fingerprint(reply) == expected.wanted
end

local function run(commands)
    local replies = {}
    for index, words in ipairs(commands) do
        replies[index] = redis.pcall(unpack(words))
    end
    return replies
end

local types = list(word)
local expectations = list(expectation)
local probes = list(command)
local commands = list(command)

for index, wanted in ipairs(types) do
    local actual = redis.call('TYPE', KEYS[index]).ok
    if actual ~= 'none' and actual ~= wanted then
        return { 'type', index, actual }
    end
end

for index, expected in ipairs(expectations) do
    local held, failure = holds(expected)
    if not held then
        return failure or { 'conflict', index }
    end
end

if redis.acl_check_cmd then -- from Redis 7.0
    for index, words in ipairs(commands) do
        if not redis.acl_check_cmd(unpack(words)) then
            return { 'denied', index }
        end
    end
end

-- A full server still takes writes that free memory, and checks a script only until its first write. So if one of those
-- comes first, the server is asked with a write that needs memory and changes nothing.
local frees = { DEL = true, UNLINK = true, HDEL = true, SREM = true, ZREM = true, ZREMRANGEBYRANK = true,
    ZREMRANGEBYSCORE = true, LREM = true, LTRIM = true, XDEL = true, XTRIM = true, RENAME = true, RENAMENX = true,
    EXPIRE = true, PEXPIRE = true, PEXPIREAT = true, PERSIST = true }
for index, words in ipairs(commands) do
    if not frees[words[1]] then
        local reply = index > 1 and redis.pcall('SETRANGE', KEYS[1], 0, '')
        if type(reply) == 'table' and reply.err and reply.err:find('OOM') then
            return reply
        end
        break
    end
end

local before = run(probes)
local replies = {}
for index, words in ipairs(commands) do
    local reply = redis.pcall(unpack(words))
    replies[index] = reply
    if type(reply) == 'table' and reply.err then
        break -- a full server or a replica refuses the first write, and must not get the rest
    end
end
return { 'done', before, replies, run(probes) }
