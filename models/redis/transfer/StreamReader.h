#pragma once

#include "models/redis/client/Client.h"
#include "models/redis/transfer/KeyPart.h"

namespace lab {

/// Passes `take` the parts of the stream that `head` names, up to the last id that it has when the reading begins.
void readStream(Client& client, KeyPart head, qint64 pageSize, const KeyPartSink& take);

} // namespace lab
