#pragma once

#include "models/server/OpenServer.h"
#include "widgets/controls/Placeholder.h"

namespace lab {

/// What a page shows in place of its data while the server is not online.
Placeholder::Content absenceOf(OpenServer& server);
/// What it says above the data that it still has.
QString disconnectedText(const OpenServer& server);
/// What it says of a gesture that failed, without repeating why the server is away.
QString refusalText(const OpenServer& server, const Failure& failure);

} // namespace lab
