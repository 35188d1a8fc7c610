#pragma once

#include "models/actions/Action.h"
#include "models/patternkit/recognition/Candidate.h"

#include <deque>

namespace lab::discovery {

/// Two groups of sets in which each link is stored from both ends.
struct Mirror {
    std::array<const KeyGroup*, 2> sides;
    /// Whether both ends are the same sort of thing, as when users follow users.
    bool linksPeers = false;
};

/// Gives a pattern's recogniser the groups of keys and a limited way to query the server, and collects its candidates.
class DiscoveryContext {
public:
    DiscoveryContext(Scope& scope, const std::deque<KeyGroup>& groups, const Lexicon& lexicon)
        : m_scope(scope), m_groups(groups), m_lexicon(lexicon)
    {}

    enum class Jobs { LeftOut, Included }; ///< Whether to list the groups that belong to job queues.
    /// Returns the groups of a type that have samples, the larger first. HyperLogLogs are not among the strings.
    KeyGroups groups(KeyType type, Jobs jobs = Jobs::LeftOut) const;
    KeyGroups hyperLogLogs() const;
    /// Returns the words that suggest another pattern, so that a recogniser can leave that pattern's keys alone.
    Vocabulary wordsOf(const QByteArray& pattern) const { return m_lexicon.wordsOf(pattern); }
    QDate today() const { return m_scope.context.today(); }

    /// Sends reads. Once discovery has used up its round trips, every reply is nil.
    Replies ask(const Commands& commands) const;
    /// Returns the share of the commands, from 0 to 1, whose reply is a string or a number other than 0.
    double shareAffirmed(const Commands& questions) const;
    /// Returns the share of the names that have a key under a template. It asks about 24 at most.
    double shareExisting(const KeyTemplate& keys, const QByteArrayList& names) const;
    /// Returns the pairs of groups that store the same links. They are looked for on the first call.
    const std::vector<Mirror>& mirrors();
    /// Returns the groups that extend `keys` and whose names mostly have a key of `keys`, such as a code's count of
    /// tries.
    KeyGroups companionsOf(const KeyGroup& group, const KeyTemplate& keys) const;

    /// Names the pattern to which the following proposals belong.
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
    mutable int m_roundTripsLeft = 600; ///< How many more round trips ask() will make.
};

} // namespace lab::discovery
