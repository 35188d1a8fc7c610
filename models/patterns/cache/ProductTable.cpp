#include "models/patterns/cache/ProductTable.h"

#include "models/patternkit/data/DemoNames.h"

namespace lab::cache {
namespace {

Schema productSchema()
{
    Schema schema{"products",
                  {{"CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT NOT NULL, cents INTEGER NOT NULL)"}}};
    QRandomGenerator random(1);
    for (const QByteArray& name : demoNames::products())
        schema.create.push_back(
            {"INSERT INTO products (name, cents) VALUES (?, ?)", {name, qint64{random.bounded(4, 120)} * 100 + 90}});
    return schema;
}

Product productIn(const Reply& row)
{
    return {row[0].toInteger(), row[1].toBytes(), {row[2].toInteger()}};
}

} // namespace

ProductTable::ProductTable(Context& context, Workspace& workspace)
    : m_database(workspace.databasePath(), context.redis.gate(), productSchema)
{}

Row ProductTable::find(qint64 id)
{
    const Replies rows = m_database.select({"SELECT id, name, cents FROM products WHERE id = ?", {id}});
    return rows.empty() ? Row() : productIn(rows.front());
}

std::vector<Product> ProductTable::first(qint64 count)
{
    std::vector<Product> products;
    for (const Reply& row : m_database.select({"SELECT id, name, cents FROM products ORDER BY id LIMIT ?", {count}}))
        products.push_back(productIn(row));
    return products;
}

bool ProductTable::replace(const Product& before, const Product& after)
{
    return m_database.change(Statement{"UPDATE products SET name = ?, cents = ? WHERE id = ? AND CAST(name AS BLOB) = "
                                       "CAST(? AS BLOB) AND CAST(cents AS INTEGER) = ?",
                                       {after.name, after.price.cents, before.id, before.name, before.price.cents}})
           > 0;
}

} // namespace lab::cache
