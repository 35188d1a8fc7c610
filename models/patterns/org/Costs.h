#pragma once

#include "models/patterns/org/Org.h"

namespace lab::org {

/// What one task costs in each StorageKind, as text for the user.
struct Cost {
    QString task;
    QString inSets;
    QString inPaths;

    bool operator==(const Cost&) const = default;
};

/// Returns the costs for one department. A search for a path has to look at every key of the database.
std::vector<Cost> costsOf(const Org& org, const QByteArray& name, qint64 keysInDatabase);

} // namespace lab::org
