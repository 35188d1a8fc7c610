#pragma once

#include "models/server/OpenServer.h"

namespace lab {

/// Loads the demo data of each pattern that has never had it, on a sandbox that is not a lesson's. Afterwards it calls
/// `done` if `receiver` still lives, or at once if there is nothing to load. The server must be online.
void offerDemos(OpenServer& server, QObject* receiver, const std::function<void()>& done);

/// Loads all demo data into a sandbox at the user's wish, also that of patterns which were cleared.
void loadDemos(OpenServer& server);

/// Deletes a pattern's keys from a sandbox, and records there that its demo data is no longer wanted.
void clearPattern(OpenServer& server, const QByteArray& pattern);
/// Replaces the keys of every pattern in a sandbox by its demo data.
void resetDemos(OpenServer& server);
/// Deletes all data of a sandbox and the undo history, and records there that no demo data is wanted.
void startEmpty(OpenServer& server);

} // namespace lab
