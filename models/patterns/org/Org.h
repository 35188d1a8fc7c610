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
    QByteArrayList people; ///< Its people, sorted. They are fewer than `headcount` if reading was cut short.
    qint64 headcount = 0;

    QByteArrayList children;          ///< Its stored children, sorted. Foreign data may have a cycle.
    QByteArrayList parents;           ///< Its stored parents, sorted. Foreign data may have several.
    std::optional<QByteArray> parent; ///< Its parent in the drawn tree, in which each department appears once.
    QByteArrayList branches;          ///< Its children in the drawn tree.
    /// Messages about what is wrong with it, such as an unreadable key, a second parent or a cycle.
    QStringList faults;
    std::optional<QString> unreadable; ///< Why one of its keys could not be read.

    QByteArrayList childKeys; ///< The members of its set of children.
    bool hasPeopleSet = false;
    std::vector<PathList> lists;
    bool onPath = false;            ///< Whether some list's path names it.
    bool pathUnderChildren = false; ///< Whether such a list is under the template of the children's sets.
};

/// The departments, whichever way they are stored.
struct Org {
    QMap<QByteArray, Department> departments;
    QByteArrayList roots;
    QMap<QByteArray, QString> unreadableKeys; ///< The keys that could not be read, each with the reason.

    const Department* find(const QByteArray& name) const;
    /// Returns a department, and adds it if it is new.
    Department& obtain(const QByteArray& name);
    void link(const QByteArray& parent, const QByteArray& child);
    /// Chooses the tree to draw, and records in `faults` the links that do not fit it. Call it once everything is
    /// added.
    void arrange();

    /// Returns the departments that are drawn above one, nearest first.
    QByteArrayList ancestors(const QByteArray& name) const;
    /// Returns the department and all that is drawn below it.
    QByteArrayList subtree(const QByteArray& name) const { return walk(name, &Department::branches); }
    /// Returns the department and all that its stored children lead to.
    QByteArrayList reachable(const QByteArray& name) const { return walk(name, &Department::children); }
    /// Returns the departments' people, sorted and each once. Fails if a department could not be read.
    QByteArrayList peopleOf(const QByteArrayList& names) const;
    QByteArrayList departmentsOf(const QByteArray& person) const;

private:
    void grow(const QByteArray& root, QSet<QByteArray>& placed);
    void markFaults(Department& department) const;
    QByteArrayList walk(const QByteArray& name, QByteArrayList Department::*next) const;
};

} // namespace lab::org
