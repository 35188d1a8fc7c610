#pragma once

#include "models/itemmodels/ListingModel.h"
#include "models/patternkit/data/Expiry.h"
#include "models/patterns/cache/ProductsModel.h"

namespace lab::cache {

struct Copy {
    QByteArray id;
    StoredString stored;
    std::optional<Row> row; ///< nothing if the value does not parse

    QByteArray identity() const { return id; }
    bool operator==(const Copy&) const = default;
};

/// What Redis holds. Removing a row evicts it.
class CopiesModel : public ListingModel<Copy> {
public:
    enum Column { IdColumn, NameColumn, PriceColumn, ExpiryColumn };

    explicit CopiesModel(KeySubscription& subscription);

    /// Marks, here and there, the copies that differ from their rows.
    void compareWith(ProductsModel& products);
    const QSet<qint64>& stale() const { return m_stale; }

protected:
    QVariant cell(const Copy& copy, int column, int role) const override;
    void removeItem(const Copy& copy) override;

private:
    QSet<qint64> m_stale;
};

} // namespace lab::cache
