#pragma once

#include "models/programs/run/Footprint.h"

namespace lab::racing {

/// Tells when a program is retrying in vain, as for a lock that another holds. Such a loop has no last order, so the
/// retry waits until another client changes what it looks at.
///
/// A program that merely reads a key twice looks the same at first. So a step counts as a loop's only once a program
/// has been seen to repeat it `repeatsOfALoop` times, and is remembered by its name from then on.
class RetryWatch {
public:
    static constexpr qsizetype repeatsOfALoop = 6;

    /// The names of the commands that a program is known to send in a loop. They are kept from one order to the next.
    using KnownLoops = QSet<QByteArray>;

    explicit RetryWatch(KnownLoops& knownLoops) : m_knownLoops(knownLoops) {}

    /// Returns whether the program's next step could only get the answer that it has just had.
    bool isRetry(const Commands& step);
    /// Takes note of one of the program's own steps that changed nothing.
    void addFruitlessStep(const Commands& step, const programs::Footprint& footprint);
    /// Takes note of one of its own steps that changed something. A loop that fails to write one key may well count its
    /// attempts in another.
    void addChange(const programs::Footprint& footprint);
    /// Forgets the steps so far, as the program has got on or may now get another answer.
    void reset();
    /// Returns the keys that the fruitless steps have looked at.
    const programs::Footprint& awaitedKeys() const { return m_awaitedKeys; }

private:
    KnownLoops& m_knownLoops;
    QHash<size_t, qsizetype> m_repeats; ///< How often each fruitless step was sent, by its hash.
    programs::Footprint m_awaitedKeys;
    bool m_hasFailedToWrite = false;
};

} // namespace lab::racing
