#include "models/patternkit/data/Ranked.h"

#include "models/redis/client/Collections.h"

namespace lab {

RankedRange byRank(Client& client, const QByteArray& key, RankOrder leader, qint64 offset, qint64 count)
{
    RankedRange range;
    QSet<QByteArray> seen; // a write between two pages can bring a member round again
    qint64 first = offset;
    do {
        const qint64 wanted = std::min(count - (first - offset), mostAtOnce);
        Commands reads{Command("ZCARD", key)};
        if (wanted > 0)
            reads.emplace_back(leader == RankOrder::Highest ? "ZREVRANGE" : "ZRANGE", key, first, first + wanted - 1,
                               "WITHSCORES");
        const Replies replies = client.pipeline(reads);
        range.total = replies.front().toInteger();
        const QByteArrayList pairs = replies.back().toList();
        for (qsizetype index = 0; index + 1 < pairs.size(); index += 2) {
            if (!seen.contains(pairs[index]))
                range.members.push_back({pairs[index], Score::fromReply(pairs[index + 1])});
            seen << pairs[index];
        }
        first += wanted;
        if (pairs.size() < 2 * wanted) // The set ends here, whatever its size was said to be.
            break;
    } while (first - offset < count && first < range.total);
    return range;
}

} // namespace lab
