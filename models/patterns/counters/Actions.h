#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patternkit/data/Titles.h"
#include "models/patterns/counters/Archive.h"

namespace lab::counters {

inline QJsonValue toJson(Amount amount)
{
    return QJsonObject{{"value", QString::number(amount.value)}};
}

inline QJsonValue toJson(const SaveResult& saved)
{
    QJsonObject fields{{"saved", saved.count}};
    if (!saved.skipped.isEmpty())
        fields["skipped"] = lab::toJson(saved.skipped);
    return fields;
}

struct Add {
    QByteArray name;
    Amount by{1};
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("counters.add", Tr::tr("Adds to a counter, which starts at 0."))
            .required("name", name)
            .optional("by", by)
            .optional("recipe", recipe);
    }
    QString title() const { return titleOfAdding(QByteArray::number(by.value), name); }
    Amount run(Context& context, const Layout& layout) const { return add(context, layout, name, by, recipe); }
};

struct Get {
    QByteArray name;

    void describe(Signature& signature)
    {
        signature.reads("counters.get", Tr::tr("Gives a counter's value.")).required("name", name);
    }
    Amount run(Context& context, const Layout& layout) const { return get(context, layout, name); }
};

struct Set {
    QByteArray name;
    Amount value;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("counters.set", Tr::tr("Gives a counter a value."))
            .required("name", name)
            .required("value", value)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Set %1").arg(toShortText(name)); }
    void run(Client& redis, const Layout& layout) const
    {
        redis.commit(Batch().add("SET", layout.keys.key(name), value.value, "KEEPTTL"));
    }
};

struct Remove {
    QByteArray name;

    void describe(Signature& signature)
    {
        signature.writes("counters.remove", Tr::tr("Deletes a counter from Redis.")).required("name", name);
    }
    QString title() const { return Tr::tr("Delete %1").arg(toShortText(name)); }
    void run(Client& redis, const Layout& layout) const
    {
        redis.commit(Batch().remove({layout.keys.key(name)}, KeyType::String));
    }
};

struct Save {
    Recipe recipe = Recipe::Safe; ///< Both recipes save alike.

    void describe(Signature& signature)
    {
        signature
            .declare("counters.save", Tr::tr("Writes every counter's value, with the time, into SQLite."),
                     {.writes = true, .bulk = true})
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Save the counters"); }
    SaveResult run(Scope& scope, const Layout& layout) const
    {
        return Archive(scope.context, scope.workspace).save(layout);
    }
};

struct Restore {
    Recipe recipe = Recipe::Safe; ///< Both recipes restore alike.

    void describe(Signature& signature)
    {
        signature.writes("counters.restore", Tr::tr("Brings missing counters back from the last save."))
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Restore the counters"); }
    Count run(Scope& scope, const Layout& layout) const
    {
        return {"restored", Archive(scope.context, scope.workspace).restore(layout)};
    }
};

struct Race {
    QByteArray name;
    qint64 clients = 8;
    qint64 each = 200;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature
            .declare("counters.race", Tr::tr("Has several clients count at once, and tells how much was counted."),
                     {.writes = true, .bulk = true})
            .demonstrates()
            .required("name", name)
            .optional("clients", clients)
            .optional("each", each)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("%1 clients count at once").arg(clients); }
    RaceTally run(Context& context, const Layout& layout) const
    {
        requireWithin("clients", clients, 1, 64);
        requireWithin("each", each, 1, 1'000'000);
        return race(context, layout, name, static_cast<int>(clients), each, recipe);
    }
};

} // namespace lab::counters
