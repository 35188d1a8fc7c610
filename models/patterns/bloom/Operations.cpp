#include "models/patterns/bloom/Operations.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/data/Bitmap.h"

namespace lab::bloom {
namespace {

constexpr qint64 strangersAtOnce = 10'000;

/// Returns the items whose bit of one hash is set. It asks Redis for just those bits.
QByteArrayList litInRedis(Context& context, const Filter& filter, const QByteArrayList& items, qint64 hash)
{
    constexpr qsizetype bitsAtOnce = 1000;
    QByteArrayList lit;
    for (qsizetype first = 0; first < items.size(); first += bitsAtOnce) {
        const QByteArrayList some = items.mid(first, bitsAtOnce);
        Command read("BITFIELD_RO", filter.key);
        for (const QByteArray& item : some)
            read.append(QByteArrayList{"GET", "u1", QByteArray::number(filter.shape.offsetOf(item, hash))});
        const Reply bits = context.redis.call(read);
        for (qsizetype index = 0; index < some.size(); ++index) {
            if (bits[static_cast<size_t>(index)].toBool())
                lit << some[index];
        }
    }
    return lit;
}

/// Returns the items that the filter lets pass. Each hash is worked out only for those that are still left.
QByteArrayList passing(Context& context, const Filter& filter, QByteArrayList items)
{
    const bool isWhole = isReadWhole(filter);
    const QByteArray bytes =
        isWhole ? context.redis.call("GETRANGE", filter.key, 0, (filter.shape.bits - 1) / 8).toBytes() : QByteArray();
    for (qint64 hash = 0; hash < filter.shape.hashes; ++hash) {
        if (isWhole)
            items.removeIf([&](const QByteArray& item) { return !bitAt(bytes, filter.shape.offsetOf(item, hash)); });
        else
            items = litInRedis(context, filter, items, hash);
    }
    return items;
}

} // namespace

Command shapeRead(const Layout& layout, const QByteArray& name)
{
    return Command("HMGET", layout.shapes.key(name), "bits", "hashes", "items", "rate");
}

std::optional<Filter> filterIn(const Reply& reply, const Layout& layout, const QByteArray& name)
{
    const BloomShape shape{reply[0].toInteger(), reply[1].toInteger()};
    if (shape.bits < 1 || shape.bits > BloomShape::mostBits || shape.hashes < 1
        || shape.hashes > BloomShape::mostHashes)
        return std::nullopt;
    Filter filter{layout.bitmaps.key(name), shape, reply[2].toInteger(), reply[3].toBytes().toDouble()};
    // A hash that was written by hand may lack the plan. A filter is at its best with half of its bits set.
    if (filter.items < 1 || filter.items > BloomShape::mostBits)
        filter.items = std::max<qint64>(1, shape.itemsWithLit(shape.bits / 2));
    if (const bool isShare = filter.rate > 0 && filter.rate < 1; !isShare)
        filter.rate = shape.rateWithItems(static_cast<double>(filter.items));
    return filter;
}

Filter openFilter(Context& context, const Layout& layout, const QByteArray& name)
{
    const Reply reply = context.redis.call(shapeRead(layout, name));
    if (const std::optional<Filter> filter = filterIn(reply, layout, name))
        return *filter;
    const QString key = toShortText(layout.shapes.key(name));
    if (reply[0].isNil() && reply[1].isNil())
        refuse(Tr::tr("There is no filter %1: its shape would be in %2.").arg(toShortText(name), key));
    refuse(Tr::tr("%1 describes no filter: bits must be from 1 to %2, and hashes from 1 to %3.")
               .arg(key, grouped(BloomShape::mostBits), grouped(BloomShape::mostHashes)));
}

Command shapeWrite(const Layout& layout, const QByteArray& name, const Filter& filter)
{
    return Command("HSET", layout.shapes.key(name), "bits", filter.shape.bits, "hashes", filter.shape.hashes, "items",
                   filter.items, "rate", Score{filter.rate}.toBytes());
}

BloomShape create(Context& context, const Layout& layout, const QByteArray& name, qint64 items, double rate)
{
    const Filter filter{layout.bitmaps.key(name), BloomShape::sizedFor(items, rate), items, rate};
    Batch batch;
    for (const QByteArray& key : {filter.key, layout.shapes.key(name)})
        batch.expectAbsent(key,
                           Tr::tr("%1 already exists, and a filter cannot change its size.").arg(toShortText(key)));
    // Writing the last bit gives the bitmap its whole length at once.
    context.redis.commit(
        batch.add(shapeWrite(layout, name, filter)).add("SETBIT", filter.key, filter.shape.bits - 1, 0));
    return filter.shape;
}

qint64 add(Context& context, const Filter& filter, const QByteArrayList& items, Recipe recipe)
{
    Batch batch;
    for (const QByteArray& item : items) {
        for (const qint64 offset : filter.shape.offsetsOf(item))
            batch.add("SETBIT", filter.key, offset, 1);
    }
    Replies oldBits;
    if (recipe == Recipe::Safe) {
        oldBits = context.redis.commit(batch);
    } else {
        // Two clients that add one item can each be the first at some of its bits, and both take it for new.
        for (const Command& command : batch.commands())
            oldBits.push_back(context.redis.call(command));
    }
    qint64 added = 0;
    for (auto first = oldBits.begin(); first != oldBits.end(); first += filter.shape.hashes)
        added += std::all_of(first, first + filter.shape.hashes, std::mem_fn(&Reply::toBool)) ? 0 : 1;
    return added;
}

std::vector<ItemBit> bitsOf(Context& context, const Filter& filter, const QByteArray& item)
{
    const QList<qint64> offsets = filter.shape.offsetsOf(item);
    Commands reads;
    for (const qint64 offset : offsets)
        reads.emplace_back("GETBIT", filter.key, offset);
    std::vector<ItemBit> bits;
    for (const Reply& reply : context.redis.pipeline(reads))
        bits.push_back({offsets[std::ssize(bits)], reply.toBool()});
    return bits;
}

bool areAllLit(const std::vector<ItemBit>& bits)
{
    return std::all_of(bits.begin(), bits.end(), [](const ItemBit& bit) { return bit.isLit; });
}

QByteArrayList numbered(const QByteArray& prefix, qint64 first, qint64 count)
{
    QByteArrayList names;
    for (qint64 number = first; number < first + count; ++number)
        names << prefix + QByteArray::number(number);
    return names;
}

bool isReadWhole(const Filter& filter)
{
    return filter.shape.bits <= 1 << 20;
}

qint64 measure(Context& context, const Filter& filter, qint64 probes)
{
    qint64 passed = 0;
    for (qint64 done = 0; done < probes; done += strangersAtOnce)
        passed +=
            passing(context, filter, numbered("stranger-", done + 1, std::min(strangersAtOnce, probes - done))).size();
    return passed;
}

std::optional<QByteArray> findStranger(Context& context, const Filter& filter)
{
    const qint64 start = context.random.bounded(1'000'000, 9'000'000);
    for (qint64 done = 0; done < 10 * strangersAtOnce; done += strangersAtOnce) {
        const QByteArrayList found = passing(context, filter, numbered("stranger-", start + done, strangersAtOnce));
        if (!found.isEmpty())
            return found.first();
    }
    return std::nullopt;
}

} // namespace lab::bloom
