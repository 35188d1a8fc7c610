#pragma once

#include <QByteArray>
#include <QList>

namespace lab {

/// The arithmetic of a Bloom filter, which knows nothing of where the bits are kept.
struct BloomShape {
    static constexpr qint64 mostBits = qint64{1} << 27;
    static constexpr qint64 mostHashes = 32;

    qint64 bits = 1;
    qint64 hashes = 1;

    /// Returns the smallest shape that lets `rate` of all strangers pass once it holds `items`. It refuses a rate or a
    /// number of items that is out of bounds, by the names `rate` and `items`.
    static BloomShape sizedFor(qint64 items, double rate);

    /// Returns the bit that hash number `hash`, from 0, gives an item: the first four bytes of the SHA-256 of
    /// `hash:item`, as a big-endian number, modulo `bits`. Stored filters and the recipes depend on this.
    qint64 offsetOf(const QByteArray& item, qint64 hash) const;
    /// Returns the bit of each hash. Two of them may be the same.
    QList<qint64> offsetsOf(const QByteArray& item) const;

    /// Returns the share of strangers that pass while so many bits are set.
    double rateWithLit(qint64 lit) const;
    /// Returns the share of strangers that are expected to pass after so many different items.
    double rateWithItems(double items) const;
    /// Estimates how many different items have set so many bits. If all are set, it is only a lower bound.
    qint64 itemsWithLit(qint64 lit) const;

    bool operator==(const BloomShape&) const = default;
};

} // namespace lab
