#pragma once

#include "models/patterns/cache/ProductTable.h"

namespace lab::cache {

struct Layout {
    explicit Layout(const Settings& settings)
        : rows(settings.keyTemplate("cache.key")), leases(settings.relative("cache.key", 0)),
          ttl(settings.count("cache.ttl")), delay(settings.count("cache.delay")),
          holdsProducts(settings.value("cache.values") == "products")
    {}

    /// Refuses what needs the database behind the cache.
    void requireProducts() const;

    QByteArray rowKey(qint64 id) const { return rows.key(QByteArray::number(id)); }
    QByteArray leaseKey(qint64 id) const { return leases.key(QByteArray::number(id)); }

    KeyTemplate rows;
    KeyTemplate leases;
    std::chrono::seconds ttl;
    std::chrono::milliseconds delay; ///< added to each query of a request, as SQLite is too quick to need a cache
    bool holdsProducts;
};

struct Request {
    qint64 id = 0;
    Recipe recipe = Recipe::Safe;
    bool lock = false; ///< on a miss, wait for whoever is fetching the row already
};

/// Also witnessed.
struct Answer {
    qint64 id = 0;
    Row row;
    bool fromCache = false;
    bool stored = false; ///< whether the row was put into the cache
    Instant at;
    std::chrono::microseconds taken{0};
    std::optional<QByteArray> copy; ///< in place of the row, where the cache holds an application's own
};

struct Change {
    Product before;
    Product after;
};

/// Witnessed when a row has been written.
struct Written {
    qint64 id = 0;
    bool dropped = false;
};

Answer get(Context& context, ProductTable& table, const Layout& layout, const Request& request);

/// Safe: also cancels the lease of a reader that may have the old row in hand. Refuses a key of another type.
void dropIfOurs(Context& context, const Layout& layout, qint64 id, Recipe recipe);

/// Writes the row, and then drops its key unless `dropping` is empty. False if the row has changed meanwhile.
bool write(Context& context, ProductTable& table, const Layout& layout, const Change& change,
           std::optional<Recipe> dropping);

/// Refuses an id with no row.
Product existing(ProductTable& table, qint64 id);

} // namespace lab::cache
