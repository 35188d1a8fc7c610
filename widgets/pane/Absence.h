#pragma once

#include "models/server/Server.h"
#include "widgets/common/Placeholder.h"

namespace lab {

/// What a page shows in place of its data while the server is not online.
Placeholder::Content absenceOf(Server& server);
/// What it says above the data that it still has.
QString disconnectedText(const Server& server);

} // namespace lab
