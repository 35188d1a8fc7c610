#include "models/patternkit/recognition/Sampler.h"

#include "models/layout/ValueHeuristics.h"

namespace lab::discovery {

using namespace heuristics;

/// Returns the node that a word leads to, and adds it if it is new. An empty word stands for any word that varies.
int Sampler::follow(int node, QByteArrayView word)
{
    constexpr int mostFirstWords = 400;
    constexpr int mostLaterWords = 40;
    constexpr size_t mostNodes = 10'000;
    const size_t edge = qHashMulti(0, node, word);
    if (const auto known = m_edges.constFind(edge); known != m_edges.cend())
        return *known;
    if (!word.isEmpty()
        && (m_nodes[node].words++ >= (node == 0 ? mostFirstWords : mostLaterWords) || m_nodes.size() >= mostNodes)) {
        m_nodes[node].words = mostFirstWords;
        return follow(node, {});
    }
    m_nodes.emplace_back();
    return *m_edges.insert(edge, static_cast<int>(m_nodes.size()) - 1);
}

void Sampler::take(const QByteArray& key)
{
    ++m_taken;
    if (key.size() > longestName) {
        ++m_longNames;
        m_bytesOfLongNames += key.size();
        return;
    }
    constexpr int mostSteps = 8;
    constexpr qsizetype longestWord = 20;
    int node = 0;
    int steps = 0;
    bool varied = false;
    for (qsizetype start = 0; start < key.size() && steps < mostSteps;) {
        qsizetype end = start;
        bool varies = false;
        for (; end < key.size() && !isSeparator(key[end]); ++end)
            varies |= isDigit(key[end]) || end - start >= longestWord;
        if (end > start && !(std::exchange(varied, varies) && varies)) {
            node = follow(node, varies ? QByteArrayView() : QByteArrayView(key).sliced(start, end - start));
            ++steps;
        }
        start = end + 1;
    }

    // SCAN goes by the hashes of the keys, so the first ones are as good as any.
    constexpr qint64 keptWhateverTheirShape = 4000;
    constexpr qint64 mostKept = 16'000;
    constexpr qint64 mostKeptBytes = 2'000'000;
    constexpr qsizetype keptOfAShape = 60;
    Node& shape = m_nodes[node];
    ++shape.keys;
    const bool hasRoom = m_kept < mostKept && m_keptBytes < mostKeptBytes;
    if (shape.kept.isEmpty() || (hasRoom && (m_taken <= keptWhateverTheirShape || shape.kept.size() < keptOfAShape))) {
        shape.kept << key;
        m_keptBytes += key.size();
        ++m_kept;
    }
}

std::vector<SampledKey> Sampler::sample() const
{
    std::vector<SampledKey> all;
    for (const Node& node : m_nodes) {
        for (const QByteArray& key : node.kept)
            all.push_back({key, static_cast<double>(node.keys) / static_cast<double>(node.kept.size())});
    }
    std::sort(all.begin(), all.end(), [](const SampledKey& a, const SampledKey& b) { return a.key < b.key; });
    all.erase(
        std::unique(all.begin(), all.end(), [](const SampledKey& a, const SampledKey& b) { return a.key == b.key; }),
        all.end());
    return all;
}

} // namespace lab::discovery
