#include "models/patterns/sale/Operations.h"

#include "models/base/Bytes.h"
#include "models/patterns/sale/ScriptObserver.h"
#include "models/patterns/sale/Watch.h"
#include "models/redis/client/Lua.h"

namespace lab::sale {
namespace {

[[noreturn]] void refuseClosedSale(const Layout& layout, const QByteArray& item)
{
    refuse(Tr::tr("%1 is not on sale, as %2 does not exist. Open the sale first.")
               .arg(toShortText(item), toShortText(layout.stock.key(item))));
}

/// Sells to everybody who reads the stock before the last one is taken.
Purchase buyNaively(Client& redis, const Layout& layout, const QByteArray& item, const QByteArray& user)
{
    if (redis.call("SISMEMBER", layout.buyers.key(item), user).toBool())
        return {Status::Already};
    if (readStock(redis, layout, item) <= 0)
        return {Status::SoldOut};
    const qint64 left = redis.call("DECR", layout.stock.key(item)).toInteger();
    redis.call("SADD", layout.buyers.key(item), user);
    return {.status = Status::Ok, .isOversold = left < 0};
}

Purchase buyWithLua(Client& redis, const Layout& layout, const QByteArray& item, const QByteArray& user)
{
    const QByteArray stock = layout.stock.key(item);
    const QByteArray buyers = layout.buyers.key(item);
    std::optional<ScriptObserver> forUndo;
    if (redis.observer() != nullptr)
        forUndo.emplace(*redis.observer(), Commands{Command("DECR", stock), Command("SADD", buyers, user)});
    const auto observed = redis.observing(forUndo ? &*forUndo : nullptr);
    const Reply status = evaluate(redis, "sale/buy.lua", {{stock}, {buyers, KeyType::Set}}, {user});
    if (status.isNil())
        refuseClosedSale(layout, item);
    return {ValueSyntax<Status>::parse(status.toBytes())};
}

/// Returns nothing if another client has written between the WATCH and the EXEC.
std::optional<Purchase> tryWithWatch(Client& redis, const Layout& layout, const QByteArray& item,
                                     const QByteArray& user)
{
    const QByteArray stock = layout.stock.key(item);
    const QByteArray buyers = layout.buyers.key(item);
    Watch watch(redis, {Command("DECR", stock), Command("SADD", buyers, user)});
    if (redis.call("SISMEMBER", buyers, user).toBool())
        return watch.giveUp(Status::Already);
    if (readStock(redis, layout, item) <= 0)
        return watch.giveUp(Status::SoldOut);
    if (watch.commit())
        return Purchase{Status::Ok};
    return std::nullopt;
}

Purchase buyWithWatch(Client& redis, const Layout& layout, const QByteArray& item, const QByteArray& user)
{
    constexpr qint64 mostRetries = 1000;
    for (qint64 retries = 0; retries <= mostRetries; ++retries) {
        if (const auto purchase = retryWhileMigrating(redis, [&] { return tryWithWatch(redis, layout, item, user); }))
            return {.status = purchase->status, .retries = retries};
    }
    throw Failure(
        Failure::Kind::Server,
        Tr::tr("Other clients keep changing %1. Nothing was changed.").arg(toShortText(layout.stock.key(item))));
}

} // namespace

std::optional<qint64> stockFrom(const QByteArray& text)
{
    const qint64 stock = text.toLongLong();
    const bool canBeNegated = stock != std::numeric_limits<qint64>::min();
    return canBeNegated && QByteArray::number(stock) == text ? std::optional(stock) : std::nullopt;
}

qint64 readStock(Client& redis, const Layout& layout, const QByteArray& item)
{
    const Reply stored = redis.call("GET", layout.stock.key(item));
    if (stored.isNil())
        refuseClosedSale(layout, item);
    const std::optional<qint64> stock = stockFrom(stored.toBytes());
    if (!stock)
        refuse(Tr::tr("%1 does not hold the number that this recipe keeps there. Nothing was changed.")
                   .arg(toShortText(layout.stock.key(item))));
    return *stock;
}

void openSale(Client& redis, const Layout& layout, const QByteArray& item, qint64 stock)
{
    requireWithin("stock", stock, 0, mostStock);
    redis.commit(Batch().remove({layout.buyers.key(item)}, KeyType::Set).add("SET", layout.stock.key(item), stock));
}

Purchase buy(Context& context, const Layout& layout, const QByteArray& item, const QByteArray& user, Method method)
{
    constexpr std::array recipes{buyWithLua, buyWithWatch, buyNaively};
    Purchase purchase = recipes.at(static_cast<size_t>(method))(context.redis, layout, item, user);
    purchase.item = item;
    purchase.user = user;
    context.emitEvent(purchase);
    return purchase;
}

bool refund(Client& redis, const Layout& layout, const QByteArray& item, const QByteArray& user)
{
    const Command hasBought("SISMEMBER", layout.buyers.key(item), user);
    return retryOnConflict([&] {
        if (!redis.call(hasBought).toBool())
            return false;
        readStock(redis, layout, item); // INCR would open a closed sale, and fail on text.
        redis.commit(Batch()
                         .expect(hasBought, Reply::integer(1))
                         .add("INCR", layout.stock.key(item))
                         .add("SREM", layout.buyers.key(item), user));
        return true;
    });
}

} // namespace lab::sale
