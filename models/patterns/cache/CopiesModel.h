#pragma once

#include "models/itemmodels/ListingModel.h"
#include "models/patternkit/data/Expiry.h"
#include "models/patterns/cache/ProductsModel.h"

namespace lab::cache {

/// A product's cached value in Redis.
struct Copy {
    QByteArray id;
    StoredString stored;
    std::optional<Row> row; ///< The decoded value, or nothing if it does not parse.

    QByteArray identity() const { return id; }
    bool operator==(const Copy&) const = default;
};

/// The copies of products that Redis holds. Removing a row evicts that copy.
class CopiesModel : public ListingModel<Copy> {
public:
    enum Column { IdColumn, NameColumn, PriceColumn, ExpiryColumn };

    explicit CopiesModel(KeySubscription& subscription);

    /// Marks the copies that differ from their rows as stale, both in this model and in `products`.
    void compareWith(ProductsModel& products);
    const QSet<qint64>& stale() const { return m_stale; }

protected:
    QVariant cell(const Copy& copy, int column, int role) const override;
    void removeItem(const Copy& copy) override;

private:
    QSet<qint64> m_stale;
};

} // namespace lab::cache
