#pragma once

#include "models/server/OpenServer.h"
#include "widgets/controls/Placeholder.h"

namespace lab {

/// Returns what a page shows in place of its data while the server is not online.
Placeholder::Content offlinePlaceholder(OpenServer& server);
/// Returns the banner for a page that still shows data while the server is not online.
QString disconnectedText(const OpenServer& server);
/// Returns the message for a user's action that failed, without repeating why the server is offline.
QString refusalText(const OpenServer& server, const Failure& failure);

} // namespace lab
