#pragma once

#include "models/actions/Action.h"
#include "models/patternkit/data/Expiry.h"

namespace lab {

/// The keys that have one name in them.
struct NamedKeys {
    QByteArray name;
    QByteArrayList keys;
};

struct FallbackRow {
    QByteArray name;
    QByteArrayList keys;
    QStringList cells; ///< between the name and the expiry
    Lifetime lifetime;
    QString detail; ///< shown while it is selected
    QString problem;

    QByteArray identity() const { return name; }
    bool operator==(const FallbackRow&) const = default;
};

/// A pattern's expiring keys as a plain table.
struct FallbackTable {
    struct Gesture {
        QString label;
        Invocation (*on)(const FallbackRow& row);
    };

    QString purpose;
    QString counted;      ///< "Sessions"
    QByteArray parameter; ///< what its actions call a name
    QStringList headings; ///< of the name and the cells
    QString limits;       ///< what the layout does not tell, and what cannot be done with it
    /// Gives a row for each that is still there. Runs on another thread.
    std::vector<FallbackRow> (*read)(Scope& scope, const std::vector<NamedKeys>& found);
    std::vector<Gesture> gestures; ///< the first is what Delete does
};

inline QByteArrayList firstKeys(const std::vector<NamedKeys>& found)
{
    QByteArrayList keys;
    for (const NamedKeys& each : found)
        keys << each.keys.first();
    return keys;
}

} // namespace lab
