#pragma once

#include "models/tools/keyspace/KeyOutline.h"

#include <QByteArrayList>

namespace lab::keyspace {

/// Some keys of an index, fixed for good and cheap to copy however many they are.
class PickedKeys {
public:
    PickedKeys() = default;
    /// The ranges are in order and do not overlap.
    PickedKeys(KeyIndex keys, std::vector<KeyRange> ranges) : m_keys(std::move(keys)), m_ranges(std::move(ranges)) {}

    qint64 size() const;
    /// Fewer than `count` at the end.
    QByteArrayList mid(qint64 first, qint64 count) const;

private:
    KeyIndex m_keys;
    std::vector<KeyRange> m_ranges;
};

/// The selected rows, known by the names at the ends of each stretch, so that it outlives any change of the list.
class KeySelection {
public:
    void clear() { m_itemRanges.clear(); }
    /// Selects or deselects two items, in either order, and all between them.
    void mark(const KeyItem& one, const KeyItem& other, bool selected = true);
    bool contains(const KeyItem& item) const;
    /// The item, if one alone was selected.
    std::optional<KeyItem> only() const;
    /// A folder stands for all keys in it.
    PickedKeys pickFrom(const KeyIndex& keys) const;

private:
    struct ItemRange {
        KeyItem first;
        KeyItem last;
        bool selected = true;
    };

    std::vector<ItemRange> m_itemRanges; ///< a later one overrules an earlier one
};

} // namespace lab::keyspace
