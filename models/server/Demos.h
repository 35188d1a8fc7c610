#pragma once

#include "models/server/OpenServer.h"

namespace lab {

/// On a sandbox that is no lesson's, loads the demo data of each pattern that has never had it. Then, or at once if
/// there is nothing to load, it calls `done` while `receiver` lives. The server must be online.
void offerDemos(OpenServer& server, QObject* receiver, const std::function<void()>& done);

/// Loads all demo data at the user's wish, also of patterns that were cleared.
void loadDemos(OpenServer& server);

/// These three are for a sandbox, and note there whether demo data is still wanted.
void clearPattern(OpenServer& server, const QByteArray& pattern);
void resetDemos(OpenServer& server);
/// Deletes all data, and the history with it.
void startEmpty(OpenServer& server);

} // namespace lab
