#pragma once

#include "models/tools/keyspace/KeyOutline.h"

#include <QByteArrayList>

namespace lab::keyspace {

/// An immutable subset of an index's keys, which is cheap to copy however many they are.
class PickedKeys {
public:
    PickedKeys() = default;
    /// The ranges must be in order and must not overlap.
    PickedKeys(KeyIndex keys, std::vector<KeyRange> ranges) : m_keys(std::move(keys)), m_ranges(std::move(ranges)) {}

    qint64 size() const;
    /// Returns `count` names from position `first` on, or fewer at the end.
    QByteArrayList mid(qint64 first, qint64 count) const;

private:
    KeyIndex m_keys;
    std::vector<KeyRange> m_ranges;
};

/// The selected rows, stored as the names at the ends of each range, so that they outlive any change of the list.
class KeySelection {
public:
    void clear() { m_itemRanges.clear(); }
    /// Selects or deselects two items, in either order, and all between them.
    void mark(const KeyItem& one, const KeyItem& other, bool selected = true);
    bool contains(const KeyItem& item) const;
    /// Returns the selected item, if exactly one was selected.
    std::optional<KeyItem> only() const;
    /// Returns the selected keys of an index. A folder stands for all keys in it.
    PickedKeys pickFrom(const KeyIndex& keys) const;

private:
    struct ItemRange {
        KeyItem first;
        KeyItem last;
        bool selected = true;
    };

    std::vector<ItemRange> m_itemRanges; ///< A later range overrules an earlier one.
};

} // namespace lab::keyspace
