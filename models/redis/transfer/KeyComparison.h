#pragma once

#include "models/redis/client/Client.h"
#include "models/redis/transfer/KeyPart.h"

namespace lab {

/// Returns those of the keys that differ from the parts which `forEachPart` supplies. A key that is in no part counts
/// as different if it exists. A key with an expiry does not if it is missing.
QByteArrayList differingAmong(Client& client, const QByteArrayList& keys,
                              const std::function<void(const KeyPartSink&)>& forEachPart);

} // namespace lab
