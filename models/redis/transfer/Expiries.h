#pragma once

#include "models/redis/client/Client.h"

namespace lab {

/// Unix milliseconds by the server's clock, or by this computer's for a user who may not ask.
qint64 serverTime(Client& client);

/// When each key expires, in Unix milliseconds.
std::vector<std::optional<qint64>> expiriesOf(Client& client, const QByteArrayList& keys);

} // namespace lab
