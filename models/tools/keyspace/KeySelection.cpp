#include "models/tools/keyspace/KeySelection.h"

#include <algorithm>

namespace lab::keyspace {

qint64 PickedKeys::size() const
{
    qint64 count = 0;
    for (const KeyRange& range : m_ranges)
        count += range.size();
    return count;
}

QByteArrayList PickedKeys::mid(qint64 first, qint64 count) const
{
    QByteArrayList names;
    for (const KeyRange& range : m_ranges) {
        for (qint64 position = range.first + first; position < range.end && names.size() < count; ++position)
            names << bytesOf(m_keys.at(position));
        first = std::max<qint64>(0, first - range.size());
    }
    return names;
}

void KeySelection::mark(const KeyItem& one, const KeyItem& other, bool selected)
{
    m_itemRanges.push_back({std::min(one, other), std::max(one, other), selected});
}

bool KeySelection::contains(const KeyItem& item) const
{
    const auto found = std::find_if(m_itemRanges.rbegin(), m_itemRanges.rend(), [&](const ItemRange& itemRange) {
        return !(item < itemRange.first) && !(itemRange.last < item);
    });
    return found != m_itemRanges.rend() && found->selected;
}

std::optional<KeyItem> KeySelection::only() const
{
    if (m_itemRanges.size() != 1 || m_itemRanges.front().first != m_itemRanges.front().last)
        return std::nullopt;
    return m_itemRanges.front().first;
}

PickedKeys KeySelection::pickFrom(const KeyIndex& keys) const
{
    std::vector<KeyRange> ranges;
    for (const ItemRange& itemRange : m_itemRanges) {
        const KeyRange marked{itemRange.first.rangeIn(keys).first, itemRange.last.rangeIn(keys).end};
        std::vector<KeyRange> next;
        for (const KeyRange& range : ranges) {
            next.push_back({range.first, std::min(range.end, marked.first)});
            next.push_back({std::max(range.first, marked.end), range.end});
        }
        if (itemRange.selected)
            next.push_back(marked);
        std::erase_if(next, [](const KeyRange& range) { return range.size() <= 0; });
        ranges = std::move(next);
    }
    std::sort(ranges.begin(), ranges.end(), [](const KeyRange& a, const KeyRange& b) { return a.first < b.first; });
    return {keys, std::move(ranges)};
}

} // namespace lab::keyspace
