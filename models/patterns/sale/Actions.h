#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patterns/sale/Crowd.h"

namespace lab::sale {

struct Open {
    QByteArray item;
    qint64 stock = 0;

    void describe(Signature& signature)
    {
        signature.writes("sale.open", Tr::tr("Puts an item on sale, and forgets who has bought it before."))
            .required("item", item)
            .required("stock", stock);
    }
    QString title() const { return Tr::tr("Open the sale of %1").arg(toShortText(item)); }
    void run(Client& redis, const Layout& layout) const { openSale(redis, layout, item, stock); }
};

struct Buy {
    QByteArray item;
    QByteArray user;
    Method recipe = Method::Lua;

    void describe(Signature& signature)
    {
        signature.writes("sale.buy", Tr::tr("Sells one to a user who has none yet, if any is left."))
            .required("item", item)
            .required("user", user)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("%1 buys %2").arg(toShortText(user), toShortText(item)); }
    Purchase run(Context& context, const Layout& layout) const { return buy(context, layout, item, user, recipe); }
};

struct Refund {
    QByteArray item;
    QByteArray user;

    void describe(Signature& signature)
    {
        signature.writes("sale.refund", Tr::tr("Cancels a user's purchase, and puts the item back on the shelf."))
            .required("item", item)
            .required("user", user);
    }
    QString title() const { return Tr::tr("Refund %1").arg(toShortText(user)); }
    Flag run(Client& redis, const Layout& layout) const { return {"refunded", refund(redis, layout, item, user)}; }
};

struct SetStock {
    QByteArray item;
    qint64 stock = 0;

    void describe(Signature& signature)
    {
        signature.writes("sale.setStock", Tr::tr("Sets how many are left, and keeps the buyers."))
            .required("item", item)
            .required("stock", stock);
    }
    QString title() const { return Tr::tr("Set the stock of %1").arg(toShortText(item)); }
    void run(Client& redis, const Layout& layout) const
    {
        requireWithin("stock", stock, 0, mostStock);
        redis.commit(Batch().add("SET", layout.stock.key(item), stock, "KEEPTTL"));
    }
};

struct Standing {
    qint64 stock = 0;
    qint64 buyers = 0;
    LAB_RESULT_FIELDS(stock, buyers)
};

struct Get {
    QByteArray item;

    void describe(Signature& signature)
    {
        signature.reads("sale.get", Tr::tr("Tells how many are left, and how many users have bought one."))
            .required("item", item);
    }
    Standing run(Client& redis, const Layout& layout) const
    {
        return {readStock(redis, layout, item), redis.call("SCARD", layout.buyers.key(item)).toInteger()};
    }
};

struct Close {
    QByteArray item;

    void describe(Signature& signature)
    {
        signature.writes("sale.close", Tr::tr("Deletes an item's stock and its buyers.")).required("item", item);
    }
    QString title() const { return Tr::tr("Close the sale of %1").arg(toShortText(item)); }
    void run(Client& redis, const Layout& layout) const
    {
        redis.commit(
            Batch().remove({layout.stock.key(item)}, KeyType::String).remove({layout.buyers.key(item)}, KeyType::Set));
    }
};

struct Rush {
    QByteArray item;
    qint64 clients = usualCrowd;
    Method recipe = Method::Lua;

    void describe(Signature& signature)
    {
        signature
            .declare("sale.rush", Tr::tr("Has many clients buy at once, and tells how many were oversold."),
                     {.writes = true, .bulk = true})
            .demonstrates()
            .required("item", item)
            .optional("clients", clients)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("%1 clients buy at once").arg(clients); }
    RushTally run(Context& context, const Layout& layout) const
    {
        requireWithin("clients", clients, 1, 100);
        return rush(context, layout, item, static_cast<int>(clients), recipe);
    }
};

} // namespace lab::sale
