#pragma once

#include "models/layout/Settings.h"

namespace lab::org {

enum class StorageKind { Sets, Paths };

struct Layout {
    explicit Layout(const Settings& settings);

    /// Whose key this is in the sets storage. `dep:x:per` fits both templates, and belongs to the longer one.
    struct SetKey {
        QByteArray department;
        bool holdsPeople = false;

        bool operator==(const SetKey&) const = default;
    };
    std::optional<SetKey> setKey(const QByteArray& key) const;

    /// Its set of children, and any of people.
    QByteArrayList setKeysOf(const QByteArray& department) const;
    /// The templates under which the chosen storage's keys are looked for.
    std::vector<KeyTemplate> searched() const;

    StorageKind storage;
    KeyTemplate children;
    KeyTemplate member; ///< of a set of children
    KeyTemplate people;
    KeyTemplate paths;
};

} // namespace lab::org
