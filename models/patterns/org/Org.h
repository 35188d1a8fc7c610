#pragma once

#include "models/base/Failure.h"

#include <QByteArrayList>
#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace lab::org {

/// A list of people under a department's path.
struct PathList {
    QByteArray key;
    QByteArrayList path;
    QByteArrayList people;
};

struct Department {
    QByteArray name;
    QByteArrayList people; ///< sorted; fewer than headcount if reading was cut short
    qint64 headcount = 0;

    /// As stored, sorted. Foreign data may have several parents or a cycle.
    QByteArrayList children;
    QByteArrayList parents;
    /// As drawn: a true tree, in which each department appears once.
    std::optional<QByteArray> parent;
    QByteArrayList branches;
    QStringList faults;
    std::optional<QString> unreadable; ///< why one of its keys could not be read

    QByteArrayList childKeys; ///< the members of its children's set
    bool hasPeopleSet = false;
    std::vector<PathList> lists;
    bool onPath = false;            ///< named in some list's path
    bool pathUnderChildren = false; ///< and that list is under the children's template
};

/// The departments, whichever way they are stored.
struct Org {
    QMap<QByteArray, Department> departments;
    QByteArrayList roots;
    QMap<QByteArray, QString> unreadableKeys; ///< with the reason

    const Department* find(const QByteArray& name) const;
    /// Adds it if it is new.
    Department& obtain(const QByteArray& name);
    void link(const QByteArray& parent, const QByteArray& child);
    /// Once all is added: picks the tree to draw, and marks what does not fit into one.
    void arrange();

    /// Nearest first.
    QByteArrayList ancestors(const QByteArray& name) const;
    /// The department and all that is drawn below it.
    QByteArrayList subtree(const QByteArray& name) const { return walk(name, &Department::branches); }
    /// The department and all that its stored children lead to.
    QByteArrayList reachable(const QByteArray& name) const { return walk(name, &Department::children); }
    /// Sorted, each once. Fails rather than leave out a department that could not be read.
    QByteArrayList peopleOf(const QByteArrayList& names) const;
    QByteArrayList departmentsOf(const QByteArray& person) const;

private:
    void grow(const QByteArray& root, QSet<QByteArray>& placed);
    void markFaults(Department& department) const;
    QByteArrayList walk(const QByteArray& name, QByteArrayList Department::*next) const;
};

} // namespace lab::org
