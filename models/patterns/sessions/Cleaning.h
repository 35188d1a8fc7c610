#pragma once

#include "models/patterns/sessions/Operations.h"

namespace lab::sessions {

/// Removes the oldest sessions above `limit`, and returns their number. The naive recipe also removes one whose user
/// has come back since it was picked.
qint64 clean(Context& context, const Layout& layout, qint64 limit, Recipe recipe);
/// Estimates the size of the undo of clean(), by extrapolating from the oldest few sessions.
qint64 undoBytesOfCleaning(Context& context, const Layout& layout, qint64 limit);

} // namespace lab::sessions
