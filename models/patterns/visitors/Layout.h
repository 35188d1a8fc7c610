#pragma once

#include "models/base/ValueSyntax.h"
#include "models/layout/Settings.h"
#include "models/layout/TimeUnit.h"

#include <array>
#include <map>

namespace lab::visitors {

/// The four ways in which one day is stored.
enum class Store { Set, SortedSet, Bitmap, HyperLogLog };
constexpr std::array<Store, 4> stores{Store::Set, Store::SortedSet, Store::Bitmap, Store::HyperLogLog};

/// The key and the offset of one visitor's bit.
struct BitPosition {
    QByteArray key;
    qint64 offset = 0;
};

/// The days that have a key, each with the numbers of its bitmap's further shards.
using Days = std::map<QDate, QByteArrayList>;

struct Layout {
    explicit Layout(const Settings& settings);

    bool has(Store store) const { return keys[static_cast<size_t>(store)].isUsed(); }
    std::vector<Store> used() const;
    /// Returns the templates that are in use.
    std::vector<KeyTemplate> searched() const;
    QByteArray scoreOf(Instant visit) const
    {
        return unit == TimeUnit::Seconds ? toSeconds(visit) : QByteArray::number(countOf(visit, unit));
    }
    /// Returns a store's key for a day. For the bitmap, that is its first shard.
    QByteArray key(Store store, QDate day) const { return keys[static_cast<size_t>(store)].key({}, day); }
    /// Returns the key of a bitmap's shard. Shard "0" is the day's plain bitmap.
    QByteArray shardKey(const QByteArray& shard, QDate day) const;
    /// Returns where a visitor's bit is. `number` is decimal and may have any length.
    BitPosition placeOf(const QByteArray& number, QDate day) const;
    Days daysAmong(const QByteArrayList& found) const;

    std::vector<KeyTemplate> keys; ///< The templates in the order of Store, and then that of the further shards.
    qint64 shardBits;              ///< How many ids one bitmap holds, or 0 for no shards.
    QDate launch;                  ///< A user who registered as this day began (UTC) has bit 0.
    TimeUnit unit;
};

} // namespace lab::visitors
