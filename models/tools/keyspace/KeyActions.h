#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/tools/keyspace/KeySelection.h"
#include "models/tools/keyspace/Operations.h"

namespace lab::keyspace {

struct ListedKeys {
    QByteArrayList keys;
    bool complete = true;
    LAB_RESULT_FIELDS(keys, complete)
};

struct ListKeys {
    QByteArray match = "*";
    QByteArray prefix;
    std::optional<QByteArray> type;

    void describe(Signature& signature)
    {
        signature
            .declare("keys.list", Tr::tr("Lists the keys that match a glob, start with some text and have a type."),
                     {.bulk = true})
            .optional("match", match)
            .optional("prefix", prefix)
            .optional("type", type);
    }
    QString title() const { return Tr::tr("List the keys"); }
    ListedKeys run(Client& redis) const;
};

struct RenameKey {
    QByteArray key;
    QByteArray to;

    void describe(Signature& signature)
    {
        signature.writes("keys.rename", Tr::tr("Renames a key and keeps its expiry, unless the new name is taken."))
            .required("key", key)
            .required("to", to);
    }
    QString title() const { return Tr::tr("Rename %1 to %2").arg(toShortText(key), toShortText(to)); }
    Flag run(Client& redis) const { return {"changed", renameKey(redis, key, to)}; }
};

struct DuplicateKey {
    QByteArray key;
    QByteArray to;

    void describe(Signature& signature)
    {
        signature.writes("keys.duplicate", Tr::tr("Copies a key with its expiry, unless the new name is taken."))
            .required("key", key)
            .required("to", to);
    }
    QString title() const { return Tr::tr("Duplicate %1 as %2").arg(toShortText(key), toShortText(to)); }
    Flag run(Client& redis) const
    {
        duplicateKey(redis, key, to);
        return {"changed", true};
    }
};

struct ExpireKey {
    QByteArray key;
    qint64 seconds = 0;

    void describe(Signature& signature)
    {
        signature
            .declare("keys.expire", Tr::tr("Makes a key expire after some seconds."),
                     {.writes = true, .recorded = true, .asksFirst = true})
            .required("key", key)
            .required("seconds", seconds);
    }
    QString title() const { return Tr::tr("Set the expiry of %1").arg(toShortText(key)); }
    Flag run(Client& redis) const
    {
        expireKey(redis, key, seconds);
        return {"changed", true};
    }
};

struct PersistKey {
    QByteArray key;

    void describe(Signature& signature)
    {
        signature.writes("keys.persist", Tr::tr("Removes a key's expiry.")).required("key", key);
    }
    QString title() const { return Tr::tr("Remove the expiry of %1").arg(toShortText(key)); }
    Flag run(Client& redis) const { return {"changed", persistKey(redis, key)}; }
};

struct CreateKey {
    QByteArray key;
    QByteArray type;
    QByteArray value;
    std::optional<QByteArray> field;
    std::optional<Score> score;
    std::optional<qint64> seconds;

    void describe(Signature& signature)
    {
        signature
            .writes("keys.create", Tr::tr("Creates a key of any core type with its first element, unless it exists."))
            .required("key", key)
            .required("type", type)
            .required("value", value)
            .optional("field", field)
            .optional("score", score)
            .optional("seconds", seconds);
    }
    QString title() const { return Tr::tr("Create %1").arg(toShortText(key)); }
    Flag run(Client& redis) const;
};

struct DeleteKeys {
    QByteArrayList keys;
    std::optional<QByteArray> prefix;

    void describe(Signature& signature)
    {
        signature
            .declare("keys.delete", Tr::tr("Deletes the named keys, or all that start with some text."),
                     {.writes = true, .recorded = true, .bulk = keys.size() != 1})
            .anyNumber("key", keys)
            .optional("prefix", prefix);
    }
    QString title() const;
    Count run(Context& context) const;
};

/// Deletes the keys that are selected in the browser, which may be too many for a line of a script.
struct DeletePicked {
    PickedKeys keys;

    void describe(Signature& signature)
    {
        signature.declare("keys.deletePicked", {}, {.writes = true, .recorded = true, .bulk = true});
    }
    QString title() const;
    Count run(Context& context) const;
};

/// Returns keys.delete if a script's line can hold the keys, and otherwise DeletePicked. Either gives a Count.
Invocation deletionOf(const PickedKeys& keys);

std::vector<Action> actions();

} // namespace lab::keyspace
