#pragma once

#include "models/actions/Action.h"
#include "models/patternkit/data/Expiry.h"

namespace lab {

/// The keys that share one name, such as a session's token.
struct NamedKeys {
    QByteArray name;
    QByteArrayList keys;
};

struct FallbackRow {
    QByteArray name;
    QByteArrayList keys;
    QStringList cells; ///< The columns between the name and the expiry.
    Lifetime lifetime;
    QString detail; ///< The text that is shown while the row is selected.
    QString problem;

    QByteArray identity() const { return name; }
    bool operator==(const FallbackRow&) const = default;
};

/// Describes the plain table of expiring keys that replaces a pattern's picture, for a layout that holds too little.
struct FallbackTable {
    /// A command that the user can apply to a row. `on` returns the action to perform.
    struct Gesture {
        QString label;
        Invocation (*on)(const FallbackRow& row);
    };

    QString purpose;
    QString counted;      ///< What the rows are called beside their count, such as "Sessions".
    QByteArray parameter; ///< The parameter by which the pattern's actions take a name.
    QStringList headings; ///< The headings of the name and the cells.
    QString limits;       ///< What the layout does not tell, and what cannot be done with it.
    /// Returns a row for each name whose keys are still there. It runs on another thread.
    std::vector<FallbackRow> (*read)(Scope& scope, const std::vector<NamedKeys>& found);
    std::vector<Gesture> gestures; ///< What can be done to a row. The Delete key does the first.
};

inline QByteArrayList firstKeys(const std::vector<NamedKeys>& found)
{
    QByteArrayList keys;
    for (const NamedKeys& each : found)
        keys << each.keys.first();
    return keys;
}

} // namespace lab
