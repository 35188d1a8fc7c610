#include "models/tools/keyspace/KeyActions.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/data/Expiry.h"
#include "models/tools/keyspace/Actions.h"
#include "models/tools/keyspace/KeyFilter.h"

namespace lab::keyspace {
namespace {

constexpr qint64 mostKeysInLine = 1000;

QString titleOfDeletion(qint64 count)
{
    return counted(count, Tr::tr("Delete %1 key"), Tr::tr("Delete %1 keys"));
}

Doomed doomedBy(const DeleteKeys& action, Client& client)
{
    if (action.keys.isEmpty() != action.prefix.has_value())
        refuse(Tr::tr("give either key or prefix"));
    if (!action.prefix)
        return Doomed::of(sortedUnique(action.keys));
    if (action.prefix->isEmpty())
        refuse(Tr::tr("prefix: cannot be empty, as that would delete every key"));
    return Doomed::of(scanKeys(client, escapeGlob(*action.prefix) + '*').keys);
}

Doomed doomedBy(const PickedKeys& keys)
{
    return {keys.size(), [keys](qint64 first, qint64 count) { return keys.mid(first, count); }};
}

} // namespace

std::vector<Action> actions()
{
    return actionsOf<ListKeys, CreateKey, RenameKey, DuplicateKey, ExpireKey, PersistKey, DeleteKeys>();
}

QJsonValue toJson(const Listed& listed)
{
    return QJsonObject{{"keys", lab::toJson(listed.found.keys)}, {"complete", listed.found.complete}};
}

void ListKeys::describe(Signature& signature)
{
    signature
        .declare("keys.list", Tr::tr("Lists the keys that match a glob, start with some text and have a type."),
                 {.bulk = true})
        .optional("match", match)
        .optional("prefix", prefix)
        .optional("type", type);
}

QString ListKeys::title() const
{
    return Tr::tr("List the keys");
}

Listed ListKeys::run(Scope& scope) const
{
    if (type)
        naming("type", [&] { requireTypeName(*type); });
    return {listKeys(scope.context.redis, match, prefix, type.value_or(QByteArray()))};
}

void RenameKey::describe(Signature& signature)
{
    signature.writes("keys.rename", Tr::tr("Renames a key and keeps its expiry, unless the new name is taken."))
        .required("key", key)
        .required("to", to);
}

QString RenameKey::title() const
{
    return Tr::tr("Rename %1 to %2").arg(toShortText(key), toShortText(to));
}

void DuplicateKey::describe(Signature& signature)
{
    signature.writes("keys.duplicate", Tr::tr("Copies a key with its expiry, unless the new name is taken."))
        .required("key", key)
        .required("to", to);
}

QString DuplicateKey::title() const
{
    return Tr::tr("Duplicate %1 as %2").arg(toShortText(key), toShortText(to));
}

Flag DuplicateKey::run(Scope& scope) const
{
    duplicateKey(scope.context.redis, key, to);
    return {"changed", true};
}

void ExpireKey::describe(Signature& signature)
{
    signature
        .declare("keys.expire", Tr::tr("Makes a key expire after some seconds."),
                 {.writes = true, .recorded = true, .asksFirst = true})
        .required("key", key)
        .required("seconds", seconds);
}

QString ExpireKey::title() const
{
    return Tr::tr("Set the expiry of %1").arg(toShortText(key));
}

Flag ExpireKey::run(Scope& scope) const
{
    expireKey(scope.context.redis, key, seconds);
    return {"changed", true};
}

void PersistKey::describe(Signature& signature)
{
    signature.writes("keys.persist", Tr::tr("Removes a key's expiry.")).required("key", key);
}

QString PersistKey::title() const
{
    return Tr::tr("Remove the expiry of %1").arg(toShortText(key));
}

void CreateKey::describe(Signature& signature)
{
    signature.writes("keys.create", Tr::tr("Creates a key of any core type with its first element, unless it exists."))
        .required("key", key)
        .required("type", type)
        .required("value", value)
        .optional("field", field)
        .optional("score", score)
        .optional("seconds", seconds);
}

QString CreateKey::title() const
{
    return Tr::tr("Create %1").arg(toShortText(key));
}

Flag CreateKey::run(Scope& scope) const
{
    naming("type", [&] { parseChoice(type, coreTypeNames()); });
    createKey(scope.context.redis, {key, keyTypeNamed(type), value, field, score, seconds});
    return {"changed", true};
}

void DeleteKeys::describe(Signature& signature)
{
    signature
        .declare("keys.delete", Tr::tr("Deletes the named keys, or all that start with some text."),
                 {.writes = true, .recorded = true, .bulk = keys.size() != 1})
        .anyNumber("key", keys)
        .optional("prefix", prefix);
}

QString DeleteKeys::title() const
{
    if (prefix)
        return Tr::tr("Delete the keys that start with %1").arg(toShortText(*prefix));
    return keys.size() == 1 ? Tr::tr("Delete %1").arg(toShortText(keys.first())) : titleOfDeletion(keys.size());
}

Count DeleteKeys::run(Scope& scope) const
{
    return {"deleted", deleteKeys(scope.context, doomedBy(*this, scope.context.redis))};
}

void DeletePicked::describe(Signature& signature)
{
    signature.declare("keys.deletePicked", {}, {.writes = true, .recorded = true, .bulk = true});
}

QString DeletePicked::title() const
{
    return titleOfDeletion(keys.size());
}

Count DeletePicked::run(Scope& scope) const
{
    return {"deleted", deleteKeys(scope.context, doomedBy(keys))};
}

Invocation deletionOf(const PickedKeys& keys)
{
    if (keys.size() > mostKeysInLine)
        return lab::invoke(DeletePicked{keys});
    return lab::invoke(DeleteKeys{keys.mid(0, mostKeysInLine)});
}

} // namespace lab::keyspace
