#include "models/patterns/timeline/Operations.h"

#include "models/redis/Bytes.h"

namespace lab::timeline {
namespace {

/// In one round trip.
void deliver(Context& context, const Layout& layout, const QByteArrayList& followers, const QByteArray& entry,
             Posted& posted)
{
    const Commands round = pushes(layout, Kind::Home, followers, entry);
    const Replies replies = context.redis.tryPipeline(round);
    for (size_t push = 0; push < replies.size(); push += 2) {
        if (replies[push].isError("WRONGTYPE"))
            posted.skipped << followers[static_cast<qsizetype>(push / 2)];
        else if (const size_t failed = replies[push].isError() ? push : push + 1; replies[failed].isError())
            throw context.redis.failureOf(round[failed], replies[failed]);
        else
            ++posted.delivered;
    }
    posted.followers += followers.size();
}

} // namespace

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
    // The words that repeat are made once, and shared by all commands.
    const QByteArray push = "LPUSH";
    const QByteArray trim = "LTRIM";
    const QByteArray first = "0";
    const QByteArray last = QByteArray::number(layout.keep - 1);
    Commands commands;
    for (const QByteArray& user : users) {
        const QByteArray key = layout.listKey(kind, user);
        commands.emplace_back(QByteArrayList{push, key, entry});
        commands.emplace_back(QByteArrayList{trim, key, first, last});
    }
    return commands;
}

Command followersRead(const Layout& layout, const QByteArray& user, const QByteArray& cursor)
{
    return Command("SSCAN", layout.followers.key(user), cursor, "COUNT", 1000);
}

Posted post(Context& context, const Layout& layout, const QByteArray& user, const QByteArray& text)
{
    const Instant start = context.now();
    const qint64 expected = context.redis.call("SCARD", layout.followers.key(user)).toInteger();
    Posted posted{.tid = context.uniqueToken(), .author = user};
    const QByteArray entry = Entry::encode(posted.tid, user, text,
                                           std::chrono::floor<std::chrono::seconds>(start).time_since_epoch().count());
    context.redis.pipeline(pushes(layout, Kind::Own, {user}, entry));

    QSet<QByteArray> reached{""}; // SSCAN may give a member twice, and no key can be named after an empty one
    QByteArray cursor = "0";
    do {
        const Reply page = context.redis.call(followersRead(layout, user, cursor));
        cursor = page[0].toBytes();
        QByteArrayList followers;
        for (const QByteArray& follower : page[1].toList()) {
            if (!reached.contains(follower))
                followers << *reached.insert(follower);
        }
        deliver(context, layout, followers, entry, posted);
        if (cursor != "0")
            context.progress(posted.followers, expected);
    } while (cursor != "0");

    posted.skipped = sortedUnique(posted.skipped);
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
