#pragma once

#include "models/layout/Settings.h"

namespace lab::org {

/// How the tree is stored: as sets of children and of people, or as lists of people whose keys spell a path.
enum class StorageKind { Sets, Paths };

struct Layout {
    explicit Layout(const Settings& settings);

    /// The owner of a key in the sets storage. `dep:x:per` fits both templates, and belongs to the longer one.
    struct SetKey {
        QByteArray department;
        bool holdsPeople = false;

        bool operator==(const SetKey&) const = default;
    };
    std::optional<SetKey> setKey(const QByteArray& key) const;

    /// Returns the key of a department's children, and that of its people if the layout has such.
    QByteArrayList setKeysOf(const QByteArray& department) const;
    /// Returns the templates under which the chosen storage's keys are looked for.
    std::vector<KeyTemplate> searched() const;

    StorageKind storage;
    KeyTemplate children;
    KeyTemplate member; ///< How a set of children spells a child.
    KeyTemplate people;
    KeyTemplate paths;
};

} // namespace lab::org
