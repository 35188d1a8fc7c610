#pragma once

#include "models/actions/Action.h"
#include "models/patternkit/checks/Checks.h"
#include "models/patternkit/descriptor/Race.h"
#include "models/patternkit/recognition/Words.h"

namespace lab {

struct FallbackTable;
namespace discovery {
class DiscoveryContext;
}

/// What a pane is showing, so that simulated users turn up where they can be seen.
struct Focus {
    QByteArray subject; ///< a user, a board or a token; may be empty
    QDate date;
    Recipe recipe = Recipe::Safe;
};

/// A key template through which a pane can draw any key of this type.
struct Showing {
    KeyType type;
    QByteArray setting;
    QByteArray start; ///< that a string must have
};

/// Everything that the rest of the program knows about a pattern.
struct Pattern {
    QByteArray name; ///< the group of its actions and settings
    QString title;
    QString purpose;      ///< one sentence
    QString family;       ///< the sidebar's heading
    KeyType type;         ///< gives its colour
    bool bitmaps = false; ///< whether its strings are bitmaps, which have a colour of their own
    std::vector<Setting> settings;
    std::vector<Action> actions;
    /// The writes that make its demo data, the same for the same day.
    Batch (*demo)(Scope& scope);
    /// What a simulated user does next. It may read to decide.
    Invocation (*traffic)(Scope& scope, const Focus& focus);
    /// Makes its keys as much older as waiting would. Null if nothing of it expires.
    void (*skipAhead)(Scope& scope, const QByteArrayList& keys, std::chrono::milliseconds by) = nullptr;
    std::vector<racing::Race> races;
    std::vector<Showing> showings;
    discovery::PatternWords words; ///< The words in a key's name that point to this pattern.
    /// Claims those groups of an unknown database's keys that look like it. Null if nothing would tell.
    void (*recognise)(discovery::DiscoveryContext& context) = nullptr;
    doctor::Checks checks;
    /// The table that takes the place of its picture, for a layout that holds less than the picture needs.
    std::optional<FallbackTable> (*fallbackTable)(const Settings& settings) = nullptr;
    /// Why no edit has a clear meaning in a layout; empty if they do.
    QString (*readOnlyReason)(const Settings& settings) = nullptr;
};

} // namespace lab
