#pragma once

#include "models/actions/Action.h"
#include "models/patterns/cache/Operations.h"

namespace lab::cache {

struct Rush {
    qint64 queries = 0;
    qint64 hits = 0;
};

QJsonValue toJson(const Answer& answer);
QJsonValue toJson(const Change& change);
QJsonValue toJson(const Rush& rush);

struct Get {
    Request request;

    void describe(Signature& signature)
    {
        signature
            .declare("cache.get", Tr::tr("Gives a product from the cache, or else from the database and caches it."),
                     {.writes = true})
            .required("id", request.id)
            .optional("recipe", request.recipe)
            .optional("lock", request.lock);
    }
    QString title() const { return Tr::tr("Get product %1").arg(request.id); }
    Answer run(Scope& scope) const;
};

struct Update {
    qint64 id = 0;
    std::optional<QByteArray> name;
    std::optional<Price> price;
    bool drop = true;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature
            .declare("cache.update",
                     Tr::tr("Writes a product's row, and then drops its key, which undo does not bring back."),
                     {.writes = true, .recorded = true, .asksFirst = drop})
            .required("id", id)
            .optional("name", name)
            .optional("price", price)
            .optional("drop", drop)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Update product %1").arg(id); }
    Change run(Scope& scope) const;
    void restore(Scope& scope, const Change& change, Direction direction) const;
};

struct Evict {
    qint64 id = 0;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("cache.evict", Tr::tr("Drops a product's key.")).required("id", id).optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Evict product %1").arg(id); }
    void run(Scope& scope) const { dropIfOurs(scope.context, Layout(scope.settings), id, recipe); }
};

struct Stampede {
    Request request;
    qint64 clients = 20;

    void describe(Signature& signature)
    {
        signature
            .declare("cache.stampede", Tr::tr("Drops a key, and has many clients ask for it at once."),
                     {.writes = true, .bulk = true})
            .demonstrates()
            .required("id", request.id)
            .optional("clients", clients)
            .optional("lock", request.lock)
            .optional("recipe", request.recipe);
    }
    QString title() const { return Tr::tr("Stampede on product %1").arg(request.id); }
    Rush run(Scope& scope) const;
};

struct Overtake {
    Request request;

    void describe(Signature& signature)
    {
        signature
            .declare("cache.overtake", Tr::tr("Raises a price by 1 while a slow reader has the old row in hand."),
                     {.writes = true})
            .demonstrates()
            .required("id", request.id)
            .optional("recipe", request.recipe);
    }
    QString title() const { return Tr::tr("Overtake a slow reader"); }
    Flag run(Scope& scope) const;
};

} // namespace lab::cache
