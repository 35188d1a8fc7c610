#pragma once

#include "models/tools/values/CursorPaging.h"

namespace lab::values {

/// Pages through a list or a sorted set, which Redis reads by rank.
class RankedPager : public Pager {
public:
    using Pager::Pager;

    ElementPage read(Client& redis, qint64 offset, qint64 count) override;
    std::optional<qint64> locate(Client& redis, const QByteArray& name) override;

private:
    bool isList() const { return m_query.type == KeyType::List; }
    /// Reads the elements with these ranks, and returns those that the filter admits.
    Elements readRange(Client& redis, qint64 first, qint64 count) const;
    /// Gives each list entry a number as its name, which stays the same when its index shifts.
    void nameEntries(Elements& entries, qint64 length);

    CursorPaging m_paging{true};
    qint64 m_elementsPerReply = 1;
    QHash<qint64, size_t> m_lastEntries; ///< The hashes of the last page's values, by index.
    qint64 m_lastLength = 0;
    qint64 m_headName = 0; ///< The number that names the entry at index 0.
};

/// Returns how many elements of the key's usual size make a reply that is quick to send.
qint64 elementsPerReply(Client& redis, const QByteArray& key, qint64 length);

} // namespace lab::values
