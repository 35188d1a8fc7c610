#include "models/base/Bytes.h"
#include "models/patterns/org/Storage.h"

namespace lab::org {
namespace {

/// Each department that has people has a list of them, under its whole path.
class PathStorage : public Storage {
public:
    using Storage::Storage;

    void checkName(const char* parameter, const QByteArray& name) const override
    {
        if (name.contains(':'))
            refuse(Tr::tr("%1: the paths storage cannot hold %2, as \":\" separates the parts of a path")
                       .arg(parameter, toShortText(name)));
    }

    void add(const QByteArray& name, const QByteArray& parent, const std::optional<QByteArray>& person) override
    {
        if (!person)
            refuse(Tr::tr("person: the paths storage cannot hold an empty leaf, as Redis keeps no empty list; give %1 "
                          "a person")
                       .arg(toShortText(name)));
        const QByteArray key = keyOf(pathTo(parent) << name, parent);
        m_batch.expectAbsent(key).add("RPUSH", key, *person);
    }

    void move(const Department& department, const Department& parent) override
    {
        repath(department, [&](const QByteArrayList& path, qsizetype depth) {
            return keyOf(pathTo(parent.name) + path.mid(depth), parent.name);
        });
    }

    void rename(const Department& department, const QByteArray& to) override
    {
        repath(department, [&](QByteArrayList path, qsizetype /*depth*/) {
            std::replace(path.begin(), path.end(), department.name, to);
            return keyOf(path, department.name);
        });
    }

    void remove(const Department& department) override
    {
        QByteArrayList keys;
        for (const PathList& list : listsThrough(department))
            keys << list.key;
        m_batch.remove(keys, KeyType::List);
    }

    void assign(const QByteArray& person, const QByteArray& department) override
    {
        const Department* known = m_org.find(department);
        if (known != nullptr && known->people.contains(person))
            return;
        const QByteArray key = known != nullptr && !known->lists.empty() ? known->lists.front().key
                                                                         : keyOf(pathTo(department), department);
        m_batch.expect(Command("LPOS", key, person), Reply()).add("RPUSH", key, person);
    }

    void unassign(const QByteArray& person, const QByteArray& department) override
    {
        for (const PathList& list : m_org.departments.value(department).lists) {
            if (list.people.contains(person))
                m_batch.add("LREM", list.key, 0, person);
        }
    }

private:
    QByteArrayList pathTo(const QByteArray& name) const
    {
        QByteArrayList path = m_org.ancestors(name);
        std::reverse(path.begin(), path.end());
        return path << name;
    }

    /// Returns the key of a path, under the same template as the lists that `relative` is known from.
    QByteArray keyOf(const QByteArrayList& path, const QByteArray& relative) const
    {
        const bool underChildren = m_org.departments.value(relative).pathUnderChildren;
        QByteArray key = (underChildren ? m_layout.children : m_layout.paths).key(path.join(':'));
        if (m_org.unreadableKeys.contains(key))
            throw Failure(Failure::Kind::WrongType, m_org.unreadableKeys[key]);
        return key;
    }

    std::vector<PathList> listsThrough(const Department& department) const
    {
        std::vector<PathList> lists;
        for (const QByteArray& name : m_org.reachable(department.name)) {
            for (const PathList& list : m_org.find(name)->lists) {
                if (list.path.contains(department.name))
                    lists.push_back(list);
            }
        }
        return lists;
    }

    /// Renames every list whose path runs through the department.
    template <class NewKey>
    void repath(const Department& department, NewKey newKey)
    {
        QSet<QByteArray> taken;
        for (const PathList& list : listsThrough(department)) {
            const QByteArray key = newKey(list.path, list.path.indexOf(department.name));
            if (taken.contains(key))
                refuse(Tr::tr("name: %1 is on several paths, whose lists would all become %2")
                           .arg(toShortText(department.name), toShortText(key)));
            taken << key;
            if (key != list.key)
                renameKey(list.key, key, KeyType::List);
        }
    }
};

} // namespace

std::unique_ptr<Storage> pathStorage(const Layout& layout, const Org& org, Batch& batch)
{
    return std::make_unique<PathStorage>(layout, org, batch);
}

} // namespace lab::org
