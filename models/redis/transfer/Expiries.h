#pragma once

#include "models/redis/client/Client.h"

namespace lab {

/// Returns the Unix milliseconds by the server's clock, or by this computer's for a user who may not run TIME.
qint64 serverTime(Client& client);

/// Returns when each key expires, in Unix milliseconds, or nothing for a key without an expiry.
std::vector<std::optional<qint64>> expiriesOf(Client& client, const QByteArrayList& keys);

} // namespace lab
