#pragma once

#include "models/redis/client/Client.h"
#include "models/redis/transfer/KeyPart.h"

namespace lab {

/// Returns those of the keys that differ from the parts which `forEachPart` supplies. A key that is in no part must be
/// absent, and one that expires may have gone.
QByteArrayList differingAmong(Client& client, const QByteArrayList& keys,
                              const std::function<void(const KeyPartSink&)>& forEachPart);

} // namespace lab
