#include "models/patterns/org/Operations.h"

#include "models/base/Bytes.h"
#include "models/patterns/org/Storage.h"

namespace lab::org {
namespace {

/// Reads the organisation, has `plan` check an edit and put it to the storage, and commits that.
template <class Plan>
void edit(Context& context, const Layout& layout, Plan plan)
{
    retryOnConflict([&] {
        const Org org = [&] {
            const auto quiet = context.redis.gate().bookkeeping();
            return readOrg(context, layout);
        }();
        Batch batch;
        plan(org, *(layout.storage == StorageKind::Sets ? setStorage : pathStorage)(layout, org, batch));
        context.redis.commit(batch);
    });
}

/// Returns whether a department has a set of people. Its name then gives the key, so nothing needs a search.
bool hasPeopleSet(Context& context, const Layout& layout, const QByteArray& name)
{
    const auto quiet = context.redis.gate().bookkeeping();
    return layout.storage == StorageKind::Sets && layout.people.isUsed() && !name.isEmpty()
           && context.redis.call("SCARD", layout.people.key(name)).toBool();
}

const Department& existing(const Org& org, const char* parameter, const QByteArray& name)
{
    const Department* department = org.find(name);
    if (department == nullptr)
        refuse(Tr::tr("%1: there is no department %2").arg(parameter, toShortText(name)));
    return *department;
}

/// Refuses a name that is not a department and cannot become one.
void checkUsable(const Org& org, const Storage& storage, const char* parameter, const QByteArray& name)
{
    if (name.isEmpty())
        refuse(Tr::tr("%1: a department's name cannot be empty").arg(parameter));
    if (org.find(name) == nullptr)
        storage.checkName(parameter, name);
}

void checkNew(const Org& org, const Storage& storage, const char* parameter, const QByteArray& name)
{
    if (org.find(name) != nullptr)
        refuse(Tr::tr("%1: a department named %2 already exists").arg(parameter, toShortText(name)));
    checkUsable(org, storage, parameter, name);
}

} // namespace

void add(Context& context, const Layout& layout, const QByteArray& name, const std::optional<QByteArray>& parent,
         const std::optional<QByteArray>& person)
{
    if (!parent && !person)
        refuse(Tr::tr("%1 needs a parent or a person: Redis keeps no empty set, so nothing would hold it")
                   .arg(toShortText(name)));
    if (parent == name)
        refuse(Tr::tr("parent: %1 cannot be its own parent").arg(toShortText(name)));
    edit(context, layout, [&](const Org& org, Storage& storage) {
        checkNew(org, storage, "name", name);
        if (parent) {
            checkUsable(org, storage, "parent", *parent);
            storage.add(name, *parent, person);
        } else {
            storage.assign(*person, name);
        }
    });
}

void move(Context& context, const Layout& layout, const QByteArray& name, const QByteArray& parent)
{
    edit(context, layout, [&](const Org& org, Storage& storage) {
        const Department& department = existing(org, "name", name);
        const Department& newParent = existing(org, "parent", parent);
        if (name == parent)
            refuse(Tr::tr("parent: %1 cannot be moved under itself").arg(toShortText(name)));
        if (org.reachable(name).contains(parent))
            refuse(Tr::tr("parent: %1 cannot be moved under its own descendant %2")
                       .arg(toShortText(name), toShortText(parent)));
        storage.move(department, newParent);
    });
}

void rename(Context& context, const Layout& layout, const QByteArray& name, const QByteArray& to)
{
    edit(context, layout, [&](const Org& org, Storage& storage) {
        const Department& department = existing(org, "name", name);
        if (name == to)
            return;
        checkNew(org, storage, "to", to);
        storage.rename(department, to);
    });
}

void remove(Context& context, const Layout& layout, const QByteArray& name)
{
    edit(context, layout, [&](const Org& org, Storage& storage) {
        if (const Department* department = org.find(name))
            storage.remove(*department);
    });
}

void assign(Context& context, const Layout& layout, const QByteArray& person, const QByteArray& department)
{
    if (hasPeopleSet(context, layout, department)) {
        context.redis.call("SADD", layout.people.key(department), person);
        return;
    }
    edit(context, layout, [&](const Org& org, Storage& storage) {
        checkUsable(org, storage, "dept", department);
        storage.assign(person, department);
    });
}

void unassign(Context& context, const Layout& layout, const QByteArray& person, const QByteArray& department)
{
    if (hasPeopleSet(context, layout, department))
        context.redis.call("SREM", layout.people.key(department), person);
    else
        edit(context, layout, [&](const Org& /*org*/, Storage& storage) { storage.unassign(person, department); });
}

void transfer(Context& context, const Layout& layout, const QByteArray& person, const QByteArray& from,
              const QByteArray& to)
{
    edit(context, layout, [&](const Org& org, Storage& storage) {
        if (!existing(org, "from", from).people.contains(person))
            refuse(Tr::tr("person: %1 is not in %2").arg(toShortText(person), toShortText(from)));
        if (existing(org, "to", to).name == from)
            return;
        storage.assign(person, to);
        storage.unassign(person, from);
    });
}

QByteArrayList people(Context& context, const Layout& layout, const QByteArray& name, bool deep)
{
    if (!deep && hasPeopleSet(context, layout, name))
        return readSet(context.redis, layout.people.key(name));
    const Org org = readOrg(context, layout);
    return org.peopleOf(deep ? org.reachable(name) : QByteArrayList{name});
}

QByteArrayList leaders(const Org& org, const QByteArray& person)
{
    QByteArrayList above;
    for (const QByteArray& own : org.departmentsOf(person))
        above << org.ancestors(own);
    QByteArrayList found = org.peopleOf(above);
    found.removeAll(person);
    return found;
}

} // namespace lab::org
