#pragma once

#include "models/tools/values/CursorPaging.h"

namespace lab::values {

/// Pages through a hash or a set, which have no ranks: a small one is sorted here, and a large one is scanned.
class NamedPager : public Pager {
public:
    using Pager::Pager;

    ElementPage read(Client& redis, qint64 offset, qint64 count) override;
    std::optional<qint64> locate(Client& redis, const QByteArray& name) override;

private:
    bool isHash() const { return m_query.type == KeyType::Hash; }
    qint64 size(Client& redis) const { return redis.call(isHash() ? "HLEN" : "SCARD", m_query.key).toInteger(); }
    bool isSortable(Client& redis, qint64 count) const;
    QByteArrayList sortedNames(Client& redis) const;
    CursorPaging::Chunk scan(Client& redis, const QByteArray& cursor, qint64 count);
    void readValues(Client& redis, Elements& fields) const;

    CursorPaging m_paging{!m_query.filter.isEmpty()};
    bool m_scansWithoutValues = true; ///< Whether to send NOVALUES, which holds until the server rejects it.
};

} // namespace lab::values
