#pragma once

#include "models/redis/client/Client.h"
#include "models/redis/transfer/KeyPart.h"

namespace lab {

/// Those of the keys that are not as in the parts which `forEachPart` gives. A key that is in none must be absent, and
/// one that expires may have gone.
QByteArrayList differingAmong(Client& client, const QByteArrayList& keys,
                              const std::function<void(const KeyPartSink&)>& forEachPart);

} // namespace lab
