#pragma once

#include "models/actions/Action.h"
#include "models/patterns/cache/Operations.h"

namespace lab::cache {

/// How many clients of a stampede queried the database, and how many were served from the cache.
struct StampedeResult {
    qint64 queries = 0;
    qint64 hits = 0;
    LAB_RESULT_FIELDS(queries, hits)
};

QJsonValue toJson(const Answer& answer);
QJsonValue toJson(const Change& change);

struct Get {
    ProductRequest request;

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
    Answer run(Scope& scope, const Layout& layout) const
    {
        ProductTable table(scope.context, scope.workspace);
        return get(scope.context, table, layout, request);
    }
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
    Change run(Scope& scope, const Layout& layout) const;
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
    void run(Context& context, const Layout& layout) const { evict(context, layout, id, recipe); }
};

struct Stampede {
    ProductRequest request;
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
    StampedeResult run(Scope& scope, const Layout& layout) const;
};

struct Overtake {
    ProductRequest request;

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
    Flag run(Scope& scope, const Layout& layout) const;
};

} // namespace lab::cache
