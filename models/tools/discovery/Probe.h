#pragma once

#include "models/patternkit/recognition/KeyGroup.h"
#include "models/redis/client/Client.h"

#include <deque>

namespace lab::discovery {

/// Looks at keys with commands that are quick whatever a key holds, and remembers what it has seen.
///
/// TYPE, PTTL, EXISTS and MEMORY USAGE leave a key's idle time alone. Any other read, even of a length, makes the key
/// look recently used and so changes what the server evicts. Only the few specimens get such reads.
class Probe {
public:
    explicit Probe(Client& client) : m_client(client) {}

    /// Without those that have gone, or that the user may not read. Fails if it may read none.
    std::vector<ClassifiedKey> typed(const std::vector<SampledKey>& keys);
    /// Gives the groups their memory and their specimens, as far as a budget goes.
    void examine(std::deque<KeyGroup>& groups, const Lexicon& lexicon);
    /// Only its value tells that a string is a HyperLogLog, so one that was not looked into is taken for what most
    /// specimens of its group are. Gives whether there is any, and so whether the keys must be grouped again.
    bool markHyperLogLogs(std::vector<ClassifiedKey>& keys, const std::deque<KeyGroup>& groups) const;

private:
    struct KeyFigures {
        qint64 life = -1;  ///< as PTTL gives it
        qint64 memory = 0; ///< 0 if the server does not tell
    };

    void measure(const std::vector<KeyGroup*>& groups);
    /// For groups of one key each. A few that expire stand out among many that do not, as locks with bare names do.
    void putRareExpiriesFirst(std::vector<KeyGroup*>& groups) const;
    /// Looks into about `budget` keys of these groups, the same number in each, and stops at `limit`.
    void takeSamples(const std::vector<KeyGroup*>& groups, size_t budget, size_t limit);
    void lookInto(const QMap<QByteArray, KeyType>& keys);

    Client& m_client;
    QHash<QByteArray, KeyType> m_types;
    QHash<QByteArray, KeyFigures> m_measures;
    QHash<QByteArray, KeySample> m_samples;
};

} // namespace lab::discovery
