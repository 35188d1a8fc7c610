#pragma once

#include "models/itemmodels/PagedModel.h"
#include "models/tools/values/Element.h"

namespace lab::values {

using Elements = std::vector<Element>;
using ElementPage = RowPage<Element>;

/// Which elements of which key to show, and in which order.
struct ElementQuery {
    QByteArray key;
    KeyType type = KeyType::None;
    QByteArray filter; ///< Text that an element must contain, ignoring case. It is empty for all.
    bool highestFirst = false;

    bool admits(const QByteArray& text) const { return filter.isEmpty() || text.toLower().contains(filter.toLower()); }
};

/// Reads a collection of any size a page at a time, and remembers its position. Only one thread may use it.
class Pager {
public:
    static std::unique_ptr<Pager> over(const ElementQuery& selection);

    explicit Pager(ElementQuery selection) : m_query(std::move(selection)) {}
    virtual ~Pager() = default;
    Q_DISABLE_COPY_MOVE(Pager)

    virtual ElementPage read(Client& redis, qint64 offset, qint64 count) = 0;
    /// Returns the position of an element, where that is quick to find.
    virtual std::optional<qint64> locate(Client& redis, const QByteArray& name) = 0;

protected:
    const ElementQuery m_query;
};

/// Reads the whole value of an element of a hash, a list or a stream, or returns nothing if it has gone.
std::optional<QByteArray> readWholeValue(Client& redis, const ElementQuery& selection, const Element& element);

} // namespace lab::values
