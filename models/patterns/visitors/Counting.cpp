#include "models/patterns/visitors/Counting.h"

#include "models/redis/client/Collections.h"

#include <bit>

namespace lab::visitors {
namespace {

/// Returns, for each shard, the bitmaps that hold its ids on different days.
std::map<QByteArray, QByteArrayList> keysByShard(const Layout& layout, const Days& days)
{
    std::map<QByteArray, QByteArrayList> keys;
    for (const auto& [day, shards] : days) {
        for (const QByteArray& shard : QByteArrayList{"0"} + shards)
            keys[shard] << layout.shardKey(shard, day);
    }
    return keys;
}

QByteArrayList keysOn(const Layout& layout, Store store, const Days& days)
{
    QByteArrayList keys;
    if (store == Store::Bitmap) {
        for (const auto& shard : keysByShard(layout, days))
            keys << shard.second;
        return keys;
    }
    for (const auto& day : days)
        keys << layout.key(store, day.first);
    return keys;
}

qint64 countMembers(Context& context, const QByteArrayList& keys, bool sorted)
{
    if (keys.size() == 1)
        return context.redis.call(sorted ? "ZCARD" : "SCARD", keys.first()).toInteger();
    QSet<QByteArray> members;
    for (const QByteArray& key : keys) {
        QByteArray cursor = "0";
        do {
            const Reply page = context.redis.call(sorted ? "ZSCAN" : "SSCAN", key, cursor, "COUNT", 1000);
            cursor = page[0].toBytes();
            for (size_t index = 0; index < page[1].elements().size(); index += sorted ? 2 : 1)
                members << page[1][index].toBytes();
        } while (cursor != "0");
    }
    return members.size();
}

/// Counts the bits that are set in any of the keys, a page at a time.
qint64 countBits(Context& context, const QByteArrayList& keys)
{
    constexpr qint64 page = 1 << 20;
    qint64 length = 0;
    for (const QByteArray& key : keys) {
        const auto quiet = context.redis.gate().bookkeeping();
        length = std::max(length, context.redis.call("STRLEN", key).toInteger());
    }

    qint64 bits = 0;
    for (qint64 first = 0; first < length; first += page) {
        const qint64 last = std::min(first + page, length) - 1;
        if (keys.size() == 1) {
            bits += context.redis.call("BITCOUNT", keys.first(), first, last).toInteger();
            continue;
        }
        QByteArray merged(last - first + 1, '\0');
        for (const QByteArray& key : keys) {
            const QByteArray bytes = context.redis.call("GETRANGE", key, first, last).toBytes();
            std::transform(bytes.begin(), bytes.end(), merged.begin(), merged.begin(),
                           [](char a, char b) { return static_cast<char>(a | b); });
        }
        for (const char byte : std::as_const(merged))
            bits += std::popcount(static_cast<uchar>(byte));
    }
    return bits;
}

} // namespace

Days within(const Days& days, QDate from, QDate through)
{
    return {days.lower_bound(from), days.upper_bound(through)};
}

qint64 count(Context& context, const Layout& layout, Store store, const Days& days)
{
    if (store == Store::Set || store == Store::SortedSet)
        return countMembers(context, keysOn(layout, store, days), store == Store::SortedSet);
    if (store == Store::HyperLogLog)
        return days.empty() ? 0 : context.redis.call(estimateRead(layout, days).front()).toInteger();
    qint64 bits = 0;
    for (const auto& shard : keysByShard(layout, days))
        bits += countBits(context, shard.second);
    return bits;
}

qint64 memory(Context& context, const Layout& layout, Store store, const Days& days)
{
    qint64 bytes = 0;
    for (const QByteArray& key : keysOn(layout, store, days))
        bytes += context.redis.call("MEMORY", "USAGE", key).toInteger();
    return bytes;
}

Commands estimateRead(const Layout& layout, const Days& days)
{
    return days.empty() ? Commands() : Commands{Command("PFCOUNT", keysOn(layout, Store::HyperLogLog, days))};
}

} // namespace lab::visitors
