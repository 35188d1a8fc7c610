#pragma once

#include "models/discovery/Group.h"
#include "models/redis/Client.h"

#include <deque>

namespace lab::discovery {

/// Looks at keys with commands that are quick whatever a key holds, and remembers what it has seen.
class Probe {
public:
    explicit Probe(Client& client) : m_client(client) {}

    /// Without those that have gone, or that the user may not read. Fails if it may read none.
    std::vector<TypedKey> typed(const std::vector<SampledKey>& keys);
    /// Gives the groups their specimens, as far as a budget goes.
    void examine(std::deque<Group>& groups);

private:
    void lookAt(const std::vector<std::pair<QByteArray, KeyType>>& keys);

    Client& m_client;
    QHash<QByteArray, Kind> m_kinds;
    QHash<QByteArray, Specimen> m_specimens;
};

} // namespace lab::discovery
