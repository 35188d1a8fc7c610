#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/cache/Product.h"
#include "models/server/LiveRead.h"

namespace lab::cache {

/// The first products of the SQL table. Editing one updates its row.
class ProductsModel : public RowsModel<Product> {
public:
    enum Column { IdColumn, NameColumn, PriceColumn };
    static constexpr qint64 mostRows = 1000;

    explicit ProductsModel(KeySubscription& subscription);

    const LiveRead& read() const { return m_read; }
    /// Returns an id's row or that it has none, or nothing if the model cannot tell.
    std::optional<Row> lookUp(qint64 id) const;
    /// Sets the recipe by which a product's key is dropped after an edit. With none, the key is left alone.
    void setDropping(std::optional<Recipe> dropping) { m_dropping = dropping; }
    /// Marks the products whose copy in Redis differs.
    void setStale(const QSet<qint64>& ids);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    QVariant cell(const Product& product, int column, int role) const override;

private:
    KeySubscription& m_subscription;
    LiveRead m_read;
    std::optional<Recipe> m_dropping = Recipe::Safe;
    QSet<qint64> m_stale;
};

} // namespace lab::cache
