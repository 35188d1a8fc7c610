#include "models/patterns/cache/ProductsModel.h"

#include "models/base/Bytes.h"
#include "models/patterns/cache/Actions.h"

namespace lab::cache {

ProductsModel::ProductsModel(KeySubscription& subscription)
    : m_subscription(subscription), m_read(subscription, JobQueue::Elsewhere, Tr::tr("Read the products"))
{
    setHeadings({{Tr::tr("Id"), Qt::AlignRight}, {Tr::tr("Name")}, {Tr::tr("Price"), Qt::AlignRight}});
    m_read.ask([](Scope& scope) { return ProductTable(scope.context, scope.workspace).first(mostRows); },
               [this](const std::vector<Product>& products) {
                   setRows(products, rows().empty() ? Cause::Browsing : Cause::Writes);
               });
}

std::optional<Row> ProductsModel::lookUp(qint64 id) const
{
    if (const QModelIndex index = find(QByteArray::number(id)); index.isValid())
        return Row(at(index));
    const bool hasAll = m_read.hasAnswered() && !m_read.failure() && rowCount() < mostRows;
    return hasAll ? std::make_optional(Row()) : std::nullopt;
}

void ProductsModel::setStale(const QSet<qint64>& ids)
{
    if (std::exchange(m_stale, ids) != ids)
        announceAll();
}

Qt::ItemFlags ProductsModel::flags(const QModelIndex& index) const
{
    return RowsModel::flags(index)
           | (index.column() > IdColumn && m_subscription.isWritable() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ProductsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    return m_subscription.attempt([&] {
        Update update{.id = at(index).id, .drop = m_dropping.has_value(), .recipe = m_dropping.value_or(Recipe::Safe)};
        if (index.column() == NameColumn)
            update.name = fromText(value.toString());
        else
            update.price = parseNamed<Price>("price", value.toString().trimmed().toUtf8());
        m_subscription.perform(update);
    });
}

QVariant ProductsModel::cell(const Product& product, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
    case Qt::ToolTipRole:
        return QStringList{QString::number(product.id), toText(product.name), product.price.toText()}.at(column);
    case ToneRole:
        return static_cast<int>(m_stale.contains(product.id) ? Tone::Danger
                                                             : (column == IdColumn ? Tone::Muted : Tone::Normal));
    default:
        return {};
    }
}

} // namespace lab::cache
