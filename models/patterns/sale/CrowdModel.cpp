#include "models/patterns/sale/CrowdModel.h"

#include "models/patternkit/data/Expiry.h"
#include "models/patterns/sale/Actions.h"
#include "models/redis/client/Collections.h"

namespace lab::sale {
namespace {

/// How many shoppers are listed beside the usual crowd.
constexpr qsizetype mostOthers = 50;

QByteArrayList usualShoppers()
{
    QByteArrayList names;
    for (int index = 0; index < usualCrowd; ++index)
        names << shopperName(index);
    return names;
}

Shelf readShelf(Client& redis, const Layout& layout, const QByteArray& item)
{
    const StoredString stock = readStrings(redis, {layout.stock.key(item)}, 32).front();
    if (stock.isWrongType())
        throw wrongType(layout.stock.key(item), stock.type, KeyType::String);
    const QByteArray key = layout.buyers.key(item);
    const Collection buyers = readCollections(redis, KeyType::Set, {key}, usualCrowd + mostOthers).front();
    Shelf shelf{item, stock.exists(), stockFrom(stock.start), buyers.size, buyers.checked()};
    if (buyers.size > buyers.elements.size()) {
        const QByteArrayList usual = usualShoppers();
        Commands questions;
        for (const QByteArray& name : usual)
            questions.emplace_back("SISMEMBER", key, name);
        qsizetype next = 0;
        for (const Reply& answer : redis.pipeline(questions)) {
            if (answer.toBool())
                shelf.buyers << usual[next];
            ++next;
        }
    }
    return shelf;
}

} // namespace

QString describe(Shopper::State state)
{
    return QStringList{Tr::tr("has not bought"), Tr::tr("bought one"), Tr::tr("oversold"), Tr::tr("too late")}.at(
        static_cast<qsizetype>(state));
}

CrowdModel::CrowdModel(KeySubscription& subscription)
    : m_subscription(subscription), m_read(subscription, JobQueue::Pictures, Tr::tr("Read the sale"))
{}

void CrowdModel::follow(const QByteArray& item)
{
    m_item = item;
    m_purchases.clear();
    m_cause = Cause::Browsing;
    m_read.ask([item](Client& redis, const Layout& layout) { return readShelf(redis, layout, item); },
               [this](const Shelf& shelf) {
                   const qint64 before = std::max<qint64>(0, m_shelf.stock.value_or(0));
                   const bool wasRefilled = shelf.stock.value_or(0) > before && (before == 0 || shelf.buyerCount == 0);
                   if (m_cause == Cause::Writes && (wasRefilled || !shelf.exists))
                       m_purchases.clear();
                   m_shelf = shelf;
                   merge(std::exchange(m_cause, Cause::Writes));
               });
}

void CrowdModel::note(const Purchase& purchase)
{
    const bool hasRoom = m_purchases.size() < usualCrowd + 2 * mostOthers || m_purchases.contains(purchase.user);
    if (purchase.item != m_item || purchase.status == Status::Already || !hasRoom)
        return;
    m_purchases[purchase.user] = purchase;
    merge(Cause::Writes);
}

Shopper CrowdModel::shopperNamed(const QByteArray& name) const
{
    using enum Shopper::State;
    const Purchase last = m_purchases.value(name);
    const qint64 stock = m_shelf.stock.value_or(0);
    if (m_shelf.buyers.contains(name))
        return {name, last.isOversold && stock < 0 ? Oversold : Bought, last.retries};
    return {name, last.status == Status::SoldOut && stock <= 0 ? TurnedAway : Waiting, last.retries};
}

void CrowdModel::merge(Cause cause)
{
    static const QByteArrayList usual = usualShoppers();
    QByteArrayList others = sortedUnique(m_shelf.buyers + m_purchases.keys());
    others.removeIf([](const QByteArray& name) { return usual.contains(name); });
    std::vector<Shopper> shoppers;
    for (const QByteArray& name : others.mid(0, mostOthers) + usual)
        shoppers.push_back(shopperNamed(name));
    setRows(std::move(shoppers), cause);
}

QVariant CrowdModel::cell(const Shopper& shopper, int /*column*/, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return toShortText(shopper.name);
    case Qt::AccessibleDescriptionRole:
        return describe(shopper.state);
    case Qt::ToolTipRole:
        return QStringLiteral("%1: %2").arg(toShortText(shopper.name), describe(shopper.state));
    default:
        return {};
    }
}

void CrowdModel::removeItem(const Shopper& shopper)
{
    if (shopper.hasBought())
        m_subscription.perform(Refund{m_item, shopper.name});
}

} // namespace lab::sale
