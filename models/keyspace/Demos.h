#pragma once

#include "models/server/Server.h"

namespace lab::keyspace {

/// On a sandbox that is no lesson's, loads the demo data of each pattern that has never had it. Then, or at once if
/// there is nothing to load, it calls `done` while `receiver` lives. The server must be online.
void offerDemos(Server& server, QObject* receiver, const std::function<void()>& done);

/// Loads all demo data at the user's wish, also of patterns that were cleared.
void loadDemos(Server& server);

} // namespace lab::keyspace
