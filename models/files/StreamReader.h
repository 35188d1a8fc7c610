#pragma once

#include "models/files/Part.h"
#include "models/redis/Client.h"

namespace lab::files {

/// Gives the parts of the stream that `head` names, up to the last id that it has when the reading begins.
void readStream(Client& client, Part head, qint64 pageSize, const TakePart& take);

} // namespace lab::files
