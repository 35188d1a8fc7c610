#include "models/patterns/org/OrgReader.h"

#include "models/base/Bytes.h"
#include "models/layout/KeyCache.h"

namespace lab::org {
namespace {

struct SortedKeys {
    QByteArrayList childSets;
    QByteArrayList peopleSets;
    QByteArrayList lists;
};

/// Returns the path that a key spells. A key with an empty part, such as `deplist:a::b`, is no path.
std::optional<QByteArrayList> pathOf(const Layout& layout, const QByteArray& key)
{
    std::optional<KeyParts> parts = layout.storage == StorageKind::Paths ? layout.paths.match(key) : std::nullopt;
    if (!parts)
        parts = layout.children.match(key);
    const QByteArrayList path = parts ? parts->name.split(':') : QByteArrayList{""};
    return path.contains("") ? std::nullopt : std::optional(path);
}

SortedKeys sortByType(Context& context, const Layout& layout, const QByteArrayList& keys, Org& org)
{
    Commands questions;
    for (const QByteArray& key : keys)
        questions.emplace_back("TYPE", key);
    const Replies types = [&] {
        const auto quiet = context.redis.gate().bookkeeping();
        return tryInRounds(context.redis, questions);
    }();

    SortedKeys sorted;
    const bool inSets = layout.storage == StorageKind::Sets;
    for (size_t index = 0; index < types.size(); ++index) {
        const QByteArray key = questions[index].key();
        const KeyType type = keyTypeNamed(types[index].toBytes());
        const std::optional<Layout::SetKey> setKey = layout.setKey(key);
        const bool holdsPeople = inSets && setKey && setKey->holdsPeople;
        if (types[index].isError())
            throw context.redis.failureOf(questions[index], types[index]);
        if (type == KeyType::Set && inSets && setKey)
            (holdsPeople ? sorted.peopleSets : sorted.childSets) << key;
        else if (type == KeyType::List && !holdsPeople && pathOf(layout, key))
            sorted.lists << key;
        else if (type == KeyType::Set && setKey && layout.paths.match(key))
            org.unreadableKeys[key] = clashOver(key, type);
        else if (type == KeyType::List && !holdsPeople)
            org.unreadableKeys[key] = Tr::tr("%1 is a list, but its name is not a path.").arg(toShortText(key));
        else if (type != KeyType::None && (inSets || layout.paths.match(key)))
            org.unreadableKeys[key] = wrongType(key, type, inSets ? KeyType::Set : KeyType::List).message();
    }
    return sorted;
}

void addChildren(Org& org, const Layout& layout, const QByteArray& key, const Collection& set)
{
    const QByteArray name = layout.setKey(key).value_or(Layout::SetKey()).department;
    org.obtain(name).childKeys = set.elements;
    for (const QByteArray& childKey : set.elements) {
        if (const std::optional<KeyParts> child = layout.member.match(childKey))
            org.link(name, child->name);
        else
            org.obtain(name).faults
                << Tr::tr("Its set holds %1, which is not the key of a department.").arg(toShortText(childKey));
    }
}

void addPeople(Org& org, const Layout& layout, const QByteArray& key, const Collection& set)
{
    Department& department = org.obtain(layout.setKey(key).value_or(Layout::SetKey()).department);
    department.hasPeopleSet = true;
    department.people << set.elements;
    department.headcount += set.size;
}

void addList(Org& org, const Layout& layout, const QByteArray& key, const Collection& list)
{
    const QByteArrayList path = pathOf(layout, key).value_or(QByteArrayList());
    for (qsizetype depth = 0; depth < path.size(); ++depth) {
        if (depth > 0)
            org.link(path[depth - 1], path[depth]);
        org.obtain(path[depth]).onPath = true;
        org.obtain(path[depth]).pathUnderChildren |= key != layout.paths.key(path.join(':'));
    }
    Department& department = org.obtain(path.last());
    department.lists.push_back({key, path, list.elements});
    department.people << list.elements;
    department.headcount += list.size;
}

} // namespace

Org readOrg(Context& context, const Layout& layout, const QByteArrayList& keys, qint64 mostPeople)
{
    Org org;
    const SortedKeys sorted = sortByType(context, layout, keys, org);
    const auto read = [&](KeyType type, const QByteArrayList& ofType, qint64 most, auto add) {
        const std::vector<Collection> collections = readCollections(context.redis, type, ofType, most);
        for (qsizetype index = 0; index < ofType.size(); ++index) {
            const Collection& collection = collections[static_cast<size_t>(index)];
            if (collection.failure && collection.failure->kind() != Failure::Kind::WrongType)
                throw Failure(*collection.failure);
            if (collection.failure)
                org.unreadableKeys[ofType[index]] = collection.failure->message();
            else if (collection.size > 0)
                add(org, layout, ofType[index], collection);
        }
    };
    read(KeyType::Set, sorted.childSets, unlimited, addChildren);
    read(KeyType::Set, sorted.peopleSets, mostPeople, addPeople);
    read(KeyType::List, sorted.lists, mostPeople, addList);

    for (auto problem = org.unreadableKeys.cbegin(); problem != org.unreadableKeys.cend(); ++problem) {
        const std::optional<Layout::SetKey> owner = layout.setKey(problem.key());
        if (owner && org.departments.contains(owner->department))
            org.obtain(owner->department).unreadable = *problem;
    }
    org.arrange();
    return org;
}

Org readOrg(Context& context, const Layout& layout)
{
    return readOrg(context, layout, findKeys(context.redis, layout.searched()).keys, unlimited);
}

QString clashOver(const QByteArray& key, KeyType actual)
{
    const QString message =
        actual == KeyType::List
            ? Tr::tr("WRONGTYPE: %1 is a list of the paths storage, where the sets storage needs a set. A key has "
                     "one type: set org.storage to paths to edit it, or give each storage its own prefix.")
            : Tr::tr("WRONGTYPE: %1 is a set of the sets storage, where the paths storage needs a list. A key has "
                     "one type: give each storage its own prefix.");
    return message.arg(toShortText(key));
}

} // namespace lab::org
