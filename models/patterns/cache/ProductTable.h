#pragma once

#include "models/actions/Workspace.h"
#include "models/patterns/cache/Product.h"
#include "models/sandbox/Database.h"

namespace lab::cache {

/// The products in SQLite, which the cache stands in front of.
class ProductTable {
public:
    ProductTable(Context& context, Workspace& workspace);

    Row find(qint64 id);
    /// By id.
    std::vector<Product> first(qint64 count);
    /// Only if the row is still `before`; tells whether it was.
    bool replace(const Product& before, const Product& after);

private:
    Database m_database;
};

} // namespace lab::cache
