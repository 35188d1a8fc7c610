#include "models/teaching/races/RetryWatch.h"

namespace lab::racing {

namespace {

/// Each attempt on a lock may have a new token or time, so the values of such a command are left out.
size_t hashOfAttempt(const Commands& step)
{
    size_t hash = 0;
    for (const Command& command : step) {
        const QByteArrayList& words = command.words();
        qsizetype fixed = words.size();
        if (programs::runsScript(command))
            fixed = 3 + std::max(0, words.value(2).toInt());
        else if (command.name() == "SET" || command.name() == "SETNX")
            fixed = 2;
        hash = qHash(words.mid(0, fixed), hash);
    }
    return hash;
}

} // namespace

bool RetryWatch::isRetry(const Commands& step)
{
    const qsizetype repeats = m_repeats.value(hashOfAttempt(step));
    if (repeats >= repeatsOfALoop)
        m_knownLoops << step.back().name();
    return repeats > 0 && m_knownLoops.contains(step.back().name());
}

void RetryWatch::addFruitlessStep(const Commands& step, const programs::Footprint& footprint)
{
    ++m_repeats[hashOfAttempt(step)];
    m_awaitedKeys.reads += footprint.reads + footprint.writes;
    m_awaitedKeys.readsAnyKey |= footprint.readsAnyKey || footprint.writesAnyKey;
    m_hasFailedToWrite |= step.back().name() == "SET" || step.back().name().endsWith("SETNX");
}

void RetryWatch::addChange(const programs::Footprint& footprint)
{
    if (!m_hasFailedToWrite || footprint.conflictsWith(m_awaitedKeys))
        reset();
}

void RetryWatch::reset()
{
    m_repeats.clear();
    m_awaitedKeys = {};
    m_hasFailedToWrite = false;
}

} // namespace lab::racing
