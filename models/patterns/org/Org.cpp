#include "models/patterns/org/Org.h"

#include "models/base/Bytes.h"

#include <QSet>

namespace lab::org {

const Department* Org::find(const QByteArray& name) const
{
    const auto found = departments.constFind(name);
    return found == departments.cend() ? nullptr : &*found;
}

Department& Org::obtain(const QByteArray& name)
{
    Department& department = departments[name];
    department.name = name;
    return department;
}

void Org::link(const QByteArray& parent, const QByteArray& child)
{
    obtain(parent).children << child;
    obtain(child).parents << parent;
}

void Org::arrange()
{
    for (Department& department : departments) {
        department.children = sortedUnique(department.children);
        department.parents = sortedUnique(department.parents);
        department.people = sortedUnique(department.people);
    }
    QSet<QByteArray> placed;
    const QByteArrayList names = departments.keys();
    for (const QByteArray& name : names) {
        if (find(name)->parents.isEmpty())
            grow(name, placed);
    }
    // What no root leads to hangs from a cycle: climb until a department comes round again, and start there.
    for (const QByteArray& name : names) {
        if (placed.contains(name))
            continue;
        QByteArray top = name;
        for (QSet<QByteArray> climbed; !climbed.contains(top); top = find(top)->parents.first())
            climbed << top;
        grow(top, placed);
    }
    roots = sortedUnique(roots);
    for (Department& department : departments)
        markFaults(department);
}

void Org::grow(const QByteArray& root, QSet<QByteArray>& placed)
{
    // What walks the tree recurses, so a chain longer than this goes on as another tree.
    constexpr int mostLevels = 500;
    roots << root;
    placed << root;
    for (QList<std::pair<QByteArray, int>> queue{{root, 1}}; !queue.isEmpty();) {
        const auto [name, level] = queue.takeFirst();
        Department& department = departments[name];
        for (const QByteArray& child : std::as_const(department.children)) {
            if (placed.contains(child))
                continue;
            placed << child;
            queue.emplace_back(child, level % mostLevels + 1);
            if (level == mostLevels) {
                roots << child;
            } else {
                department.branches << child;
                departments[child].parent = name;
            }
        }
    }
}

void Org::markFaults(Department& department) const
{
    if (department.unreadable)
        department.faults << *department.unreadable;
    for (const QByteArray& other : std::as_const(department.parents)) {
        if (other == department.parent)
            continue;
        QString fault = Tr::tr("Two parents: it is also a child of %1.");
        if (other == department.name || ancestors(other).contains(department.name))
            fault = Tr::tr("Cycle: it is also a child of %1, which is below it.");
        else if (!department.parent)
            fault = Tr::tr("Too deep to draw in one piece: it is a child of %1.");
        department.faults << fault.arg(toShortText(other));
    }
}

QByteArrayList Org::ancestors(const QByteArray& name) const
{
    QByteArrayList chain;
    for (const Department* each = find(name); each != nullptr && each->parent; each = find(*each->parent))
        chain << *each->parent;
    return chain;
}

QByteArrayList Org::walk(const QByteArray& name, QByteArrayList Department::*next) const
{
    if (find(name) == nullptr)
        return {};
    QByteArrayList found{name};
    QSet<QByteArray> seen{name};
    for (qsizetype index = 0; index < found.size(); ++index) {
        for (const QByteArray& child : find(found[index])->*next) {
            if (!seen.contains(child))
                found << child;
            seen << child;
        }
    }
    return found;
}

QByteArrayList Org::peopleOf(const QByteArrayList& names) const
{
    QByteArrayList people;
    for (const QByteArray& name : names) {
        const Department department = departments.value(name);
        if (department.unreadable)
            throw Failure(Failure::Kind::WrongType, *department.unreadable);
        people << department.people;
    }
    return sortedUnique(people);
}

QByteArrayList Org::departmentsOf(const QByteArray& person) const
{
    QByteArrayList names;
    for (const Department& department : departments) {
        if (std::binary_search(department.people.begin(), department.people.end(), person))
            names << department.name;
    }
    return names;
}

} // namespace lab::org
