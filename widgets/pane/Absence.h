#pragma once

#include "models/server/Server.h"
#include "widgets/common/Placeholder.h"

namespace lab {

/// What a page shows in place of its data while the server is not online.
Placeholder::Content absenceOf(Server& server);
/// What it says above the data that it still has.
QString disconnectedText(const Server& server);
/// What it says of a gesture that failed, without repeating why the server is away.
QString refusalText(const Server& server, const Failure& failure);

} // namespace lab
