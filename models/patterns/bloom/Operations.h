#pragma once

#include "models/actions/Context.h"
#include "models/layout/Settings.h"
#include "models/patternkit/data/BloomShape.h"

/// A Bloom filter is a bitmap, and a hash that tells every client how many bits and hashes to use.
namespace lab::bloom {

struct Layout {
    explicit Layout(const Settings& settings)
        : bitmaps(settings.keyTemplate("bloom.bits")), shapes(settings.keyTemplate("bloom.shape"))
    {}

    KeyTemplate bitmaps;
    KeyTemplate shapes;
};

/// A filter as its hash describes it.
struct Filter {
    QByteArray key; ///< The key of its bitmap.
    BloomShape shape;
    qint64 items = 0; ///< How many items it was made for.
    double rate = 0;  ///< The share of strangers that may pass once it holds them.

    Command countRead() const { return Command("BITCOUNT", key); }
};

/// Returns the command that reads a filter's hash.
Command shapeRead(const Layout& layout, const QByteArray& name);
/// Returns the filter in the reply to shapeRead(), or nothing if that describes none.
std::optional<Filter> filterIn(const Reply& reply, const Layout& layout, const QByteArray& name);
/// Reads a filter's hash, and refuses one that is missing or describes no filter.
Filter openFilter(Context& context, const Layout& layout, const QByteArray& name);
/// Returns the write that stores a filter's hash.
Command shapeWrite(const Layout& layout, const QByteArray& name, const Filter& filter);

/// Creates an empty filter. It refuses a name that is taken, as a new shape would lose the items.
BloomShape create(Context& context, const Layout& layout, const QByteArray& name, qint64 items, double rate);
/// Sets the items' bits, and returns how many of the items were new, which is to say that they found a bit at 0.
qint64 add(Context& context, const Filter& filter, const QByteArrayList& items, Recipe recipe);

/// One of an item's bits.
struct ItemBit {
    qint64 offset = 0;
    bool isLit = false;
};
std::vector<ItemBit> bitsOf(Context& context, const Filter& filter, const QByteArray& item);
bool areAllLit(const std::vector<ItemBit>& bits);

/// Returns `count` names that consist of `prefix` and a number, from `first` on.
QByteArrayList numbered(const QByteArray& prefix, qint64 first, qint64 count);
/// Returns whether a measurement reads the whole bitmap, and not just the bits that it asks about.
bool isReadWhole(const Filter& filter);
/// Returns how many of `stranger-1`, `stranger-2` and so on the filter lets pass.
qint64 measure(Context& context, const Filter& filter, qint64 probes);
/// Returns a random name that the filter lets pass, or nothing if none of 100,000 does.
std::optional<QByteArray> findStranger(Context& context, const Filter& filter);

} // namespace lab::bloom
