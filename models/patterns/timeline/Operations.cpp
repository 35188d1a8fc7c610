#include "models/patterns/timeline/Operations.h"

#include "models/redis/Bytes.h"
#include "models/redis/Collections.h"

namespace lab::timeline {

void follow(Context& context, const Layout& layout, const QByteArray& user, const QByteArray& target)
{
    const Batch both =
        Batch().add("SADD", layout.following.key(user), target).add("SADD", layout.followers.key(target), user);
    if (user == target)
        refuse(Tr::tr("target: %1 cannot follow themselves").arg(toShortText(user)));
    context.redis.commit(both);
}

void unfollow(Context& context, const Layout& layout, const QByteArray& user, const QByteArray& target)
{
    context.redis.commit(
        Batch().add("SREM", layout.following.key(user), target).add("SREM", layout.followers.key(target), user));
}

Commands pushes(const Layout& layout, Kind kind, const QByteArrayList& users, const QByteArray& entry)
{
    Commands commands;
    for (const QByteArray& user : users) {
        const QByteArray key = layout.listKey(kind, user);
        commands.emplace_back("LPUSH", key, entry);
        commands.emplace_back("LTRIM", key, 0, layout.keep - 1);
    }
    return commands;
}

Posted post(Context& context, const Layout& layout, const QByteArray& user, const QByteArray& text)
{
    const Instant start = context.now();
    QByteArrayList followers = readSet(context.redis, layout.followers.key(user));
    followers.removeAll(""); // no key can be named after it
    Posted posted{.tid = context.uniqueToken(), .author = user, .followers = followers.size()};
    const QByteArray entry =
        Entry::encode(posted.tid, user, text, toSeconds(std::chrono::floor<std::chrono::seconds>(start)).toLongLong());

    context.redis.pipeline(pushes(layout, Kind::Own, {user}, entry));
    for (qsizetype first = 0; first < followers.size(); first += followersPerRound) {
        const Commands round = pushes(layout, Kind::Home, followers.mid(first, followersPerRound), entry);
        const Replies replies = context.redis.tryPipeline(round);
        for (size_t push = 0; push < replies.size(); push += 2) {
            if (replies[push].isError("WRONGTYPE"))
                posted.skipped << followers[first + static_cast<qsizetype>(push / 2)];
            else if (const size_t failed = replies[push].isError() ? push : push + 1; replies[failed].isError())
                throw context.redis.failureOf(round[failed], replies[failed]);
            else
                ++posted.delivered;
        }
        if (first > 0)
            context.progress(first, followers.size());
    }
    posted.taken = context.now() - start;
    context.witness(posted);
    return posted;
}

Command pageRead(const QByteArray& key, qint64 page)
{
    requireWithin("page", page, 1, 1'000'000'000);
    return Command("LRANGE", key, (page - 1) * pageLength, page * pageLength - 1);
}

std::vector<Entry> entriesIn(const Reply& page)
{
    std::vector<Entry> entries;
    for (const Reply& element : page.elements())
        entries.push_back(Entry::parse(element.toBytes()));
    return entries;
}

} // namespace lab::timeline
