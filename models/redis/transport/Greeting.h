#pragma once

#include "models/redis/protocol/Reply.h"

#include <QVersionNumber>

#include <chrono>

namespace lab {

/// What the server said about itself and this connection. For what it can do, ask its Features and not its version.
struct Greeting {
    enum class Mode { Standalone, Cluster, Sentinel };

    /// Differs for each login of this process, so it tells whether a connection is still the same one.
    qint64 serial = 0;
    /// Whether the server is a strict proxy: one that hangs up on any command which it does not know, and sends each to
    /// one of several servers by its first key.
    bool isStrictProxy = false;
    bool answersHello = false;
    QByteArray product; ///< "redis" or "valkey", or empty if the server does not say.
    QVersionNumber version;
    qint64 clientId = 0; ///< The connection's CLIENT ID, or 0 if the server does not say.
    Mode mode = Mode::Standalone;
    bool isReplica = false;
    std::chrono::microseconds roundTrip{0}; ///< How long the login took.

    void takeHello(const Reply& hello);
    /// Reads the text of INFO, for a server without HELLO.
    void takeInfo(const QByteArray& info);

    /// Returns the product and its version, such as "Redis 7.0.15".
    QString productName() const;

private:
    void take(const QByteArray& field, const QByteArray& value);
};

} // namespace lab
