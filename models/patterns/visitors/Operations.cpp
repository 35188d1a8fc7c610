#include "models/patterns/visitors/Operations.h"

#include "models/redis/Bytes.h"
#include "models/redis/Collections.h"

namespace lab::visitors {
namespace {

/// The id itself if it is a plain number, or else the seconds from the launch to the registration.
std::optional<QByteArray> numberOf(const Layout& layout, const QByteArray& user, std::optional<Instant> registered)
{
    static const QRegularExpression plain(R"(\A(0|[1-9]\d*)\z)");
    if (plain.match(QString::fromLatin1(user)).hasMatch())
        return user;
    if (!registered)
        return std::nullopt;
    const qint64 seconds = std::chrono::floor<std::chrono::seconds>(*registered).time_since_epoch().count()
                           - QDate(1970, 1, 1).daysTo(layout.launch) * 86'400;
    if (seconds < 0)
        refuse(
            Tr::tr("registered: is before the launch on %1, which is bit 0").arg(layout.launch.toString(Qt::ISODate)));
    return QByteArray::number(seconds);
}

/// SETBIT fills a string up to its offset, so one large id could take 512 MB.
void refuseHugeGrowth(Client& client, const Place& place)
{
    constexpr qint64 mostGrowth = 64'000'000;
    const qint64 length = place.offset / 8;
    const auto quiet = client.gate().bookkeeping();
    if (length > mostGrowth && length - client.call("STRLEN", place.key).toInteger() > mostGrowth) {
        refuse(Tr::tr("The bit offset %1 would make %2 a bitmap of %3. Set visitors.shardBits to spread the ids over "
                      "small keys.")
                   .arg(QString::number(place.offset), toShortText(place.key), sizeText(length)));
    }
}

/// So that a key of the wrong type stops the simulation before its first write.
void requireTypes(Client& client, const Layout& layout, QDate day, qint64 users)
{
    const auto quiet = client.gate().bookkeeping();
    client.pipeline({Command("SCARD", layout.key(Store::Set, day)), Command("ZCARD", layout.key(Store::SortedSet, day)),
                     Command("PFCOUNT", layout.key(Store::HyperLogLog, day))});
    const qint64 idsPerKey = layout.shardBits > 0 ? layout.shardBits : users;
    for (qint64 id = 0; id < users; id += idsPerKey)
        client.call("STRLEN", layout.placeOf(QByteArray::number(id), day).key);
}

} // namespace

bool visit(Context& context, const Layout& layout, const QByteArray& user, QDate day, std::optional<Instant> registered)
{
    if (user.isEmpty())
        refuse(Tr::tr("user: cannot be empty"));
    // PFADD comes first, as only it can tell a HyperLogLog from any other string.
    Batch batch;
    batch.add("PFADD", layout.key(Store::HyperLogLog, day), user)
        .add("SADD", layout.key(Store::Set, day), user)
        .add("ZADD", layout.key(Store::SortedSet, day), toSeconds(context.now()), user);

    const std::optional<QByteArray> number = numberOf(layout, user, registered);
    if (number) {
        const Place place = layout.placeOf(*number, day);
        refuseHugeGrowth(context.redis, place);
        batch.add("SETBIT", place.key, place.offset, 1);
    }
    context.redis.commit(batch);
    return number.has_value();
}

Visitors who(Context& context, const Layout& layout, QDate day, qint64 most)
{
    const Collection set = readCollections(context.redis, KeyType::Set, {layout.key(Store::Set, day)}, most).front();
    return {set.checked(), set.size};
}

Commands visitsOf(const Layout& layout, QDate day, qint64 first, qint64 end, Instant now)
{
    const QByteArray time = toSeconds(now);
    QByteArrayList ids;
    QByteArrayList scored;
    Commands commands;
    Place place;
    for (qint64 id = end - 1; id >= first; --id) {
        ids << QByteArray::number(id);
        scored << time << ids.last();
        if (--place.offset < 0)
            place = layout.placeOf(ids.last(), day);
        commands.emplace_back("SETBIT", place.key, place.offset, 1);
    }
    Commands all = inChunks(Command("SADD", layout.key(Store::Set, day)), ids);
    for (const Commands& more : {inChunks(Command("ZADD", layout.key(Store::SortedSet, day)), scored),
                                 inChunks(Command("PFADD", layout.key(Store::HyperLogLog, day)), ids), commands})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

void simulate(Context& context, const Layout& layout, QDate day, qint64 users)
{
    requireWithin("users", users, 0, mostSimulated);
    requireTypes(context.redis, layout, day, users);
    const Instant now = context.now();
    for (qint64 end = users; end > 0; end -= idsPerRound) {
        context.progress(users - end, users);
        context.redis.pipeline(visitsOf(layout, day, std::max<qint64>(0, end - idsPerRound), end, now));
    }
}

} // namespace lab::visitors
