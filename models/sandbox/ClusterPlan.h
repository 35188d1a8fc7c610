#pragma once

#include "models/redis/transport/Endpoint.h"

#include <QStringList>

#include <array>

namespace lab {

/// The ports and password of a sandbox cluster: three masters on the loopback interface that know each other from the
/// start. Every user of this computer can reach their ports, so they have a password.
struct ClusterPlan {
    static constexpr size_t size = 3;

    std::array<quint16, size> ports{};
    QByteArray password;

    /// Returns a plan with a new password and random ports that are free now.
    static ClusterPlan draw();

    Endpoint endpoint() const;
    /// Writes a node's files into its folder, and returns the server's arguments.
    QStringList prepare(size_t node, const QString& folder) const;
};

} // namespace lab
