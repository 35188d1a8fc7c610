#pragma once

#include "models/base/Score.h"
#include "models/layout/KeyTemplate.h"
#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/Reply.h"

namespace lab {

/// These functions make the commands for a template whose keys may be either sets or sorted sets.

inline bool areSorted(const KeyTemplate& keys)
{
    return keys.criteria().type == KeyType::SortedSet;
}

inline Command membershipRead(const KeyTemplate& keys, const QByteArray& name, const QByteArray& member)
{
    return Command(areSorted(keys) ? "ZRANK" : "SISMEMBER", keys.key(name), member);
}

/// Returns whether the reply to a membershipRead() says that the member is there.
inline bool showsMember(const Command& read, const Reply& reply)
{
    return reply.type() == Reply::Type::Integer && (read.name() == "ZRANK" || reply.toBool());
}

/// Returns the command that adds a member. One that is already there keeps its score.
inline Command addition(const KeyTemplate& keys, const QByteArray& name, const QByteArray& member, Score score)
{
    return areSorted(keys) ? Command("ZADD", keys.key(name), "NX", score.toBytes(), member)
                           : Command("SADD", keys.key(name), member);
}

inline Command removal(const KeyTemplate& keys, const QByteArray& name, const QByteArray& member)
{
    return Command(areSorted(keys) ? "ZREM" : "SREM", keys.key(name), member);
}

} // namespace lab
