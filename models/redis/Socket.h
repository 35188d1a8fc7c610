#pragma once

#include "models/redis/Cancellation.h"
#include "models/redis/Endpoint.h"

#include <QIODevice>

#include <chrono>
#include <memory>

namespace lab {

/// Connects to an endpoint over TCP or a Unix socket. Blocks, so never call it on the GUI thread.
std::unique_ptr<QIODevice> openSocket(const Endpoint& endpoint, std::chrono::milliseconds patience,
                                      const Cancellation& cancellation);

/// Whether a socket from openSocket() is still connected.
bool isConnected(const QIODevice& socket);

/// Sends what the system will take now of what was written to a socket from openSocket().
void flush(QIODevice& socket);

} // namespace lab
