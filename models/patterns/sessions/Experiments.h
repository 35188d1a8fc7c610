#pragma once

#include "models/patterns/sessions/Operations.h"

/// Situations in which the naive recipes go wrong, played through the real operations.
namespace lab::sessions {

struct BurstResult {
    QByteArrayList items; ///< The items that the session has afterwards, newest first.
    QByteArrayList lost;
    LAB_RESULT_FIELDS(items, lost)
};

/// Views the items 0 to 29 within one second.
BurstResult burst(Context& context, const Layout& layout, const QByteArray& token, const QByteArray& user,
                  Recipe recipe);

struct InterruptedClean {
    QByteArray token;
    bool loggedIn = false;
    LAB_RESULT_FIELDS(token, loggedIn)
};

/// Removes one session by cleaning, while the oldest session's user returns between the cleaner's read and its write.
InterruptedClean interruptClean(Context& context, const Layout& layout, Recipe recipe);

} // namespace lab::sessions
