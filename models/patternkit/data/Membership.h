#pragma once

#include "models/base/Score.h"
#include "models/layout/KeyTemplate.h"
#include "models/redis/protocol/Command.h"
#include "models/redis/protocol/Reply.h"

namespace lab {

/// For the keys of a template that may be of sets or of sorted sets.

inline bool areSorted(const KeyTemplate& keys)
{
    return keys.sieve().type == KeyType::SortedSet;
}

inline Command membershipRead(const KeyTemplate& keys, const QByteArray& name, const QByteArray& member)
{
    return Command(areSorted(keys) ? "ZRANK" : "SISMEMBER", keys.key(name), member);
}

/// From the reply to a membershipRead().
inline bool showsMember(const Command& read, const Reply& reply)
{
    return reply.type() == Reply::Type::Integer && (read.name() == "ZRANK" || reply.toBool());
}

/// A member that is there keeps its score.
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
