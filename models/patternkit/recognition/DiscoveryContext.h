#pragma once

#include "models/actions/Action.h"
#include "models/patternkit/recognition/Candidate.h"

#include <deque>

namespace lab::discovery {

/// Two groups of sets in which each link is stored from both ends.
struct Mirror {
    std::array<const KeyGroup*, 2> sides;
    /// Whether both ends are of one sort, as users are who follow users.
    bool linksPeers = false;
};

/// What a pattern works with to recognise its keys.
class DiscoveryContext {
public:
    DiscoveryContext(Scope& scope, const std::deque<KeyGroup>& groups, const Lexicon& lexicon)
        : m_scope(scope), m_groups(groups), m_lexicon(lexicon)
    {}

    enum class Jobs { LeftOut, Included };
    /// Those that have specimens, the larger first. HyperLogLogs are not among the strings.
    KeyGroups groups(KeyType type, Jobs jobs = Jobs::LeftOut) const;
    KeyGroups hyperLogLogs() const;
    /// Returns the words that suggest another pattern, so that a recogniser can leave that pattern's keys alone.
    Vocabulary wordsOf(const QByteArray& pattern) const { return m_lexicon.wordsOf(pattern); }
    QDate today() const { return m_scope.context.today(); }

    Replies ask(const Commands& commands) const;
    /// How many of the questions get a number other than 0, or any string, from 0 to 1.
    double shareAffirmed(const Commands& questions) const;
    /// How many of some of these names have a key.
    double shareExisting(const KeyTemplate& keys, const QByteArrayList& names) const;
    const std::vector<Mirror>& mirrors();
    /// The groups that start as `keys` does, and have a key of it for each of their own: a code's count of tries.
    KeyGroups companionsOf(const KeyGroup& group, const KeyTemplate& keys) const;

    void beginPattern(const QByteArray& pattern) { m_pattern = pattern; }
    void propose(Candidate candidate);
    const std::vector<Candidate>& candidates() const { return m_candidates; }

private:
    double shareMirrored(const KeyGroup& from, const KeyGroup& to) const;

    Scope& m_scope;
    const std::deque<KeyGroup>& m_groups;
    const Lexicon& m_lexicon;
    std::optional<std::vector<Mirror>> m_mirrors;
    QByteArray m_pattern;
    std::vector<Candidate> m_candidates;
    mutable int m_questionsLeft = 600; ///< in round trips
};

} // namespace lab::discovery
