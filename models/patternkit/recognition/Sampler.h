#pragma once

#include <QByteArrayList>
#include <QHash>

#include <vector>

namespace lab::discovery {

/// A key with a longer name is counted, and neither discovery nor the doctor sends or keeps its name.
constexpr qsizetype longestName = 4096;

struct SampledKey {
    QByteArray key;
    double weight = 1; ///< How many keys of the database it stands for.
};

/// Keeps some keys of every rough shape, so that one leaderboard is not lost among a million sessions.
class Sampler {
public:
    void take(const QByteArray& key);
    qint64 taken() const { return m_taken; }
    /// Returns how many of the keys taken had names longer than longestName.
    qint64 longNames() const { return m_longNames; }
    qint64 bytesOfLongNames() const { return m_bytesOfLongNames; }
    /// Returns the kept keys, sorted and each once.
    std::vector<SampledKey> sample() const;

private:
    /// Stands for the keys that start with the same words.
    struct Node {
        int words = 0;   ///< How many different words follow this node.
        qint64 keys = 0; ///< How many keys end at this node.
        QByteArrayList kept;
    };

    int follow(int node, QByteArrayView word);

    std::vector<Node> m_nodes{1};
    QHash<size_t, int> m_edges; ///< The next node, by the hash of a node and a word.
    qint64 m_taken = 0;
    qint64 m_kept = 0;
    qint64 m_keptBytes = 0;
    qint64 m_longNames = 0;
    qint64 m_bytesOfLongNames = 0;
};

} // namespace lab::discovery
