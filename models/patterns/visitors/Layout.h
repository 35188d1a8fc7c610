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

/// Where one visitor's bit is.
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
    /// Those of `keys` that are in use.
    std::vector<KeyTemplate> searched() const;
    QByteArray scoreOf(Instant visit) const
    {
        return unit == TimeUnit::Seconds ? toSeconds(visit) : QByteArray::number(countOf(visit, unit));
    }
    /// For a bitmap, its first shard.
    QByteArray key(Store store, QDate day) const { return keys[static_cast<size_t>(store)].key({}, day); }
    /// Shard "0" is the day's plain bitmap.
    QByteArray shardKey(const QByteArray& shard, QDate day) const;
    /// `number` is decimal and may have any length.
    BitPosition placeOf(const QByteArray& number, QDate day) const;
    Days daysAmong(const QByteArrayList& found) const;

    std::vector<KeyTemplate> keys; ///< in the order of Store, and then the further shards
    qint64 shardBits;
    QDate launch;
    TimeUnit unit;
};

} // namespace lab::visitors
