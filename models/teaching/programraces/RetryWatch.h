#pragma once

#include "models/programs/run/Footprint.h"
#include "models/teaching/programraces/Experience.h"

namespace lab::racing {

/// Tells when a program is retrying in vain, as for a lock that another holds. Such a loop has no last order, so the
/// retry waits until another client changes what it looks at.
///
/// A program that merely reads a key twice looks the same at first. So a repeated step is a retry only at a position in
/// the program at which, left alone, it has been seen to go round and round.
class RetryWatch {
public:
    using Clock = std::chrono::steady_clock;

    /// A step that the program has already sent in vain, with nothing new for it to see since. The steps from that one
    /// up to this one are a round.
    struct Repeat {
        size_t position = 0; ///< A hash of the way that the program has come, which is the same in other orders.
        size_t roundHash = 0;
        int rounds = 0;       ///< How many equal rounds it has gone.
        size_t firstStep = 0; ///< The number of steps that it had taken before the first of those rounds.
        Clock::time_point since;
        programs::Footprint awaitedKeys; ///< The keys that a round looks at.

        /// Returns whether it has gone on for too long to be anything but waiting.
        bool isEndless() const;
    };

    RetryWatch(int client, const Experience& experience) : m_experience(experience), m_position(client) {}

    std::optional<Repeat> repeatOf(const Commands& step) const;
    /// Returns the keys that a step waits for, if it is known to be a retry.
    std::optional<programs::Footprint> awaitedBy(const Commands& step) const;
    /// Returns whether a step is repeated at a position of which it is not yet known whether it is a loop.
    bool isUntriedRepeat(const Commands& step) const;
    size_t stepCount() const { return m_steps.size(); }

    /// Takes note of one of the program's own steps, and of whether it changed the data.
    void addStep(const Commands& step, const programs::Footprint& footprint, const Reply& reply, bool hasChanged);
    /// Takes note of a change to these keys, by anybody.
    void addChange(const programs::Footprint& footprint);

private:
    struct TakenStep {
        size_t hash = 0;
        programs::Footprint looksAt; ///< The keys that it used to no effect.
        bool hasChanged = false;
        bool isFailedClaim = false; ///< Whether it was a write such as SET NX that found its key taken.
        Clock::time_point time;
        std::optional<Repeat> repeat;
    };

    const Experience& m_experience;
    std::vector<TakenStep> m_steps;
    size_t m_firstCurrent = 0; ///< The steps before this one may get another answer now.
    size_t m_position;
    QSet<size_t> m_loopSteps; ///< The hashes of the steps of a known loop, while the program is going round it.
};

} // namespace lab::racing
