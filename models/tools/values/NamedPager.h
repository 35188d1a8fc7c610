#pragma once

#include "models/tools/values/Walk.h"

namespace lab::values {

/// For a hash or a set, which have no ranks: a small one is sorted here, and a large one is scanned.
class NamedPager : public Pager {
public:
    explicit NamedPager(Selection selection) : m_selection(std::move(selection)) {}

    ElementPage read(Client& redis, qint64 offset, qint64 count) override;
    std::optional<qint64> locate(Client& redis, const QByteArray& name) override;

private:
    bool isHash() const { return m_selection.type == KeyType::Hash; }
    qint64 size(Client& redis) const;
    bool isSortable(Client& redis, qint64 count) const;
    QByteArrayList sortedNames(Client& redis) const;
    Walk::Stride scan(Client& redis, const QByteArray& cursor, qint64 count);
    void readValues(Client& redis, Elements& fields) const;

    Selection m_selection;
    Walk m_walk{!m_selection.filter.isEmpty()};
    bool m_scansWithoutValues = true; ///< until the server says that it cannot
};

} // namespace lab::values
