#include "models/base/Bytes.h"
#include "models/patterns/org/OrgReader.h"
#include "models/patterns/org/Storage.h"

namespace lab::org {
namespace {

/// Each department has a set of its children's key names and a set of people.
class SetStorage : public Storage {
public:
    using Storage::Storage;

    void checkName(const char* parameter, const QByteArray& name) const override
    {
        for (const QByteArray& key : m_layout.setKeysOf(name)) {
            const bool holdsPeople = key != m_layout.children.key(name);
            const Layout::SetKey owner = m_layout.setKey(key).value_or(Layout::SetKey());
            if (owner != Layout::SetKey{name, holdsPeople}) {
                refuse(Tr::tr("%1: the key %2 would clash with a key of the department %3")
                           .arg(parameter, toShortText(key), toShortText(owner.department)));
            }
        }
    }

    void add(const QByteArray& name, const QByteArray& parent, const std::optional<QByteArray>& person) override
    {
        expectSameTree();
        expectUnused(name);
        m_batch.add("SADD", childrenKey(parent), memberFor(name));
        if (person)
            assign(*person, name);
    }

    void move(const Department& department, const Department& parent) override
    {
        expectSameTree();
        m_batch.add("SADD", childrenKey(parent.name), memberFor(department.name));
        for (const QByteArray& old : department.parents) {
            if (old != parent.name)
                leave(old, department.name);
        }
    }

    void rename(const Department& department, const QByteArray& to) override
    {
        if (m_layout.member.text() != m_layout.children.text())
            refuse(Tr::tr("In this layout a name is an id, which keys that the layout does not know may use too. So it "
                          "is not renamed."));
        expectSameTree();
        expectUnused(to);
        for (const QByteArray& parent : department.parents) {
            m_batch.add("SADD", childrenKey(parent), memberFor(to));
            leave(parent, department.name);
        }
        carryOver(childrenKey(department.name), childrenKey(to), !department.childKeys.isEmpty());
        if (m_layout.people.isUsed())
            carryOver(peopleKey(department.name), peopleKey(to), department.hasPeopleSet);
    }

    void remove(const Department& department) override
    {
        expectSameTree();
        const QByteArrayList names = m_org.subtree(department.name);
        const QSet<QByteArray> going(names.begin(), names.end());
        QByteArrayList keys;
        for (const QByteArray& name : names) {
            const Department& each = *m_org.find(name);
            for (const QByteArray& parent : each.parents) {
                if (!going.contains(parent))
                    leave(parent, name);
            }
            for (const QByteArray& key : m_layout.setKeysOf(notOnPath(name)))
                m_batch.expectType(key, KeyType::Set);
            if (!each.childKeys.isEmpty())
                keys << childrenKey(name);
            if (each.hasPeopleSet)
                keys << peopleKey(name);
        }
        m_batch.remove(keys, KeyType::Set);
    }

    void assign(const QByteArray& person, const QByteArray& department) override
    {
        m_batch.add("SADD", peopleKey(department), person);
    }
    void unassign(const QByteArray& person, const QByteArray& department) override
    {
        m_batch.add("SREM", peopleKey(department), person);
    }

private:
    QByteArray childrenKey(const QByteArray& name) const { return m_layout.children.key(notOnPath(name)); }
    QByteArray memberFor(const QByteArray& name) const { return m_layout.member.key(notOnPath(name)); }
    QByteArray peopleKey(const QByteArray& name) const { return m_layout.people.key(notOnPath(name)); }

    /// Returns `name`, or fails if the department was read from lists, and so cannot be edited as sets.
    QByteArray notOnPath(const QByteArray& name) const
    {
        if (const Department* department = m_org.find(name); department != nullptr && department->onPath) {
            for (const QByteArray& below : m_org.reachable(name)) {
                for (const PathList& list : m_org.find(below)->lists)
                    throw Failure(Failure::Kind::WrongType, clashOver(list.key, KeyType::List));
            }
        }
        return name;
    }

    /// A leaf has no key of its own, so only all of the sets together rule out a second parent or a cycle.
    void expectSameTree()
    {
        for (const Department& department : m_org.departments) {
            const QByteArray key = m_layout.children.key(department.name);
            if (!department.onPath && !m_org.unreadableKeys.contains(key))
                m_batch.expectMembers(key, department.childKeys);
        }
    }

    void expectUnused(const QByteArray& name)
    {
        for (const QByteArray& key : m_layout.setKeysOf(notOnPath(name)))
            m_batch.expectType(key, KeyType::Set).expectAbsent(key);
    }

    void leave(const QByteArray& parent, const QByteArray& child)
    {
        m_batch.add("SREM", childrenKey(parent), memberFor(child));
    }

    void carryOver(const QByteArray& key, const QByteArray& to, bool exists)
    {
        if (exists)
            renameKey(key, to, KeyType::Set);
        else
            m_batch.expectType(key, KeyType::Set).expectAbsent(key);
    }
};

} // namespace

std::unique_ptr<Storage> setStorage(const Layout& layout, const Org& org, Batch& batch)
{
    return std::make_unique<SetStorage>(layout, org, batch);
}

} // namespace lab::org
