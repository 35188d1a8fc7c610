#pragma once

#include "models/base/Score.h"
#include "models/redis/client/Client.h"

namespace lab {

struct Scored {
    QByteArray member;
    Score score;

    QByteArray identity() const { return member; }
    bool operator==(const Scored&) const = default;
};

/// Some consecutive members of a sorted set, and the size of the whole set.
struct RankedRange {
    qint64 total = 0;
    std::vector<Scored> members;
};

/// Which score ranks first.
enum class RankOrder { Highest, Lowest };

/// Reads part of a sorted set by rank. A page takes one round trip, and a longer range is read page by page.
RankedRange byRank(Client& client, const QByteArray& key, RankOrder leader, qint64 offset, qint64 count);

inline RankedRange highestFirst(Client& client, const QByteArray& key, qint64 offset, qint64 count)
{
    return byRank(client, key, RankOrder::Highest, offset, count);
}

} // namespace lab
