#include "models/patterns/leaderboard/Operations.h"

#include "models/base/Bytes.h"
#include "models/patternkit/data/Ranked.h"

namespace lab::leaderboard {
namespace {

/// Adds the writes that give a member's field in the hash of data another name, if the member has one.
void renameData(Client& client, Batch& batch, const QByteArray& key, const QByteArray& member, const QByteArray& to)
{
    const Command read("HGET", key, member);
    if (const Reply data = client.call(read); !data.isNil())
        batch.expect(read, data).add("HSET", key, to, data.toBytes()).add("HDEL", key, member);
}

/// Fills in what the hash of data holds about each entry's member.
void readData(Client& client, const QByteArray& key, std::vector<BoardEntry>& entries)
{
    QByteArrayList members;
    for (const BoardEntry& entry : entries)
        members << entry.member;
    auto entry = entries.begin();
    for (const Reply& chunk : client.pipeline(inChunks(Command("HMGET", key), members))) {
        for (const Reply& data : chunk.elements())
            (entry++)->data = data.toOptional();
    }
}

} // namespace

void set(Context& context, const Layout& layout, const QByteArray& board, const QByteArray& member, Score score)
{
    context.redis.call("ZADD", layout.boardKey(board), score.toBytes(), member);
}

Score add(Context& context, const Layout& layout, const QByteArray& board, const QByteArray& member, Score by)
{
    return Score::fromReply(context.redis.call("ZINCRBY", layout.boardKey(board), by.toBytes(), member).toBytes());
}

void remove(Context& context, const Layout& layout, const QByteArray& board, const QByteArray& member)
{
    if (layout.data.isUsed())
        context.redis.commit(
            Batch().add("ZREM", layout.boardKey(board), member).add("HDEL", layout.data.key(board), member));
    else
        context.redis.call("ZREM", layout.boardKey(board), member);
}

void rename(Context& context, const Layout& layout, const QByteArray& board, const QByteArray& member,
            const QByteArray& to)
{
    const QByteArray key = layout.boardKey(board);
    retryOnConflict([&] {
        const Command read("ZMSCORE", key, member, to);
        const Reply scores = context.redis.call(read);
        if (scores[0].isNil())
            refuse(Tr::tr("member: %1 is not on the board").arg(toShortText(member)));
        if (member == to)
            return;
        if (!scores[1].isNil())
            refuse(Tr::tr("to: %1 is already on the board").arg(toShortText(to)));
        Batch batch;
        batch.expect(read, scores).add("ZADD", key, scores[0].toBytes(), to).add("ZREM", key, member);
        if (layout.data.isUsed())
            renameData(context.redis, batch, layout.data.key(board), member, to);
        context.redis.commit(batch);
    });
}

Ranking top(Context& context, const Layout& layout, const QByteArray& board, qint64 offset, qint64 count)
{
    const RankedRange range = byRank(context.redis, layout.boardKey(board), layout.first, offset, count);
    Ranking ranking{range.total};
    for (const Scored& each : range.members)
        ranking.entries.push_back({offset + std::ssize(ranking.entries) + 1, each.member, each.score});
    if (layout.data.isUsed())
        readData(context.redis, layout.data.key(board), ranking.entries);
    return ranking;
}

Standing rank(Context& context, const Layout& layout, const QByteArray& board, const QByteArray& member)
{
    const QByteArray key = layout.boardKey(board);
    const Replies replies =
        context.redis.pipeline({Command(layout.first == RankOrder::Highest ? "ZREVRANK" : "ZRANK", key, member),
                                Command("ZSCORE", key, member)});
    if (replies[0].isNil() || replies[1].isNil())
        return {};
    return {replies[0].toInteger() + 1, Score::fromReply(replies[1].toBytes())};
}

} // namespace lab::leaderboard
