#pragma once

#include "models/actions/Context.h"
#include "models/actions/Workspace.h"
#include "models/patterns/cache/Product.h"
#include "models/sandbox/Database.h"

namespace lab::cache {

/// The products in SQLite, which the cache stands in front of.
class ProductTable {
public:
    ProductTable(Context& context, Workspace& workspace);

    Row find(qint64 id);
    /// Returns the products with the lowest ids, in order.
    std::vector<Product> first(qint64 count);
    /// Writes `after` only if the row is still `before`, and returns whether it was.
    bool replace(const Product& before, const Product& after);

private:
    Database m_database;
};

} // namespace lab::cache
