#include "models/teaching/programraces/RetryWatch.h"

namespace lab::racing {

using programs::Footprint;

namespace {

/// Returns how many of a command's first words are the same in each attempt. The others may be a new token.
qsizetype fixedWordsOf(const Command& command)
{
    if (programs::runsScript(command))
        return 3 + std::max(0, command.words().value(2).toInt());
    if (command.name() == "SET" || command.name() == "SETNX")
        return 2;
    return command.name() == "HSETNX" ? 3 : command.words().size();
}

size_t hashOfAttempt(const Commands& step)
{
    constexpr double earliestUnixTime = 1e9;
    size_t hash = 0;
    for (const Command& command : step) {
        for (const QByteArray& word : command.words().mid(0, fixedWordsOf(command)))
            hash = qHashMulti(hash, word.toDouble() > earliestUnixTime ? QByteArray() : word);
    }
    return hash;
}

/// Returns what a program is likely to branch on, without any token or time in the reply.
int kindOfReply(const Reply& reply)
{
    const bool isEmpty = reply.elements().empty() && (reply.toBytes().isEmpty() || reply.toBytes() == "0");
    return 2 * static_cast<int>(reply.type()) + (isEmpty ? 1 : 0);
}

} // namespace

bool RetryWatch::Repeat::isEndless() const
{
    using namespace std::chrono_literals;
    // A program that pauses between its rounds shows it soon. A few quick ones may be slow only on a busy computer.
    const Clock::duration time = Clock::now() - since;
    return rounds > 1000 || (time > 500ms && (rounds > 50 || (rounds > 3 && time / rounds > 60ms)));
}

std::optional<RetryWatch::Repeat> RetryWatch::repeatOf(const Commands& step) const
{
    const size_t hash = hashOfAttempt(step);
    const auto current = m_steps.rend() - static_cast<std::ptrdiff_t>(m_firstCurrent);
    const auto last =
        std::find_if(m_steps.rbegin(), current, [hash](const TakenStep& each) { return each.hash == hash; });
    if (step.empty() || last == current || last->hasChanged)
        return std::nullopt;
    const auto start = std::prev(last.base());
    // A loop that fails to claim one key may well count its attempts in another.
    if (std::any_of(start, m_steps.end(), std::mem_fn(&TakenStep::hasChanged))
        && std::none_of(start, m_steps.end(), std::mem_fn(&TakenStep::isFailedClaim)))
        return std::nullopt;

    Repeat repeat{qHashMulti(m_position, step.back().name()), 0, 1, static_cast<size_t>(start - m_steps.begin()),
                  last->time};
    for (auto each = start; each != m_steps.end(); ++each) {
        repeat.roundHash = qHashMulti(repeat.roundHash, each->hash);
        repeat.awaitedKeys += each->looksAt;
    }
    if (last->repeat && last->repeat->roundHash == repeat.roundHash) {
        repeat.rounds += last->repeat->rounds;
        repeat.firstStep = last->repeat->firstStep;
        repeat.since = last->repeat->since;
    }
    return repeat;
}

std::optional<Footprint> RetryWatch::awaitedBy(const Commands& step) const
{
    const std::optional<Repeat> repeat = repeatOf(step);
    const bool isRetry =
        repeat && (m_loopSteps.contains(hashOfAttempt(step)) || m_experience.isLoopAt.value(repeat->position));
    return isRetry ? std::optional(repeat->awaitedKeys) : std::nullopt;
}

bool RetryWatch::isUntriedRepeat(const Commands& step) const
{
    const std::optional<Repeat> repeat = repeatOf(step);
    return repeat && !m_experience.isLoopAt.contains(repeat->position) && !awaitedBy(step);
}

void RetryWatch::addStep(const Commands& step, const Footprint& footprint, const Reply& reply, bool hasChanged)
{
    const QByteArray name = step.back().name();
    if (reply.isError("NOSCRIPT")) // The library loads the script, and sends the same step again.
        return;
    TakenStep taken{hashOfAttempt(step), {},
                    hasChanged,          !hasChanged && (name == "SET" || name.endsWith("SETNX")),
                    Clock::now(),        repeatOf(step)};
    if (!hasChanged)
        taken.looksAt = {footprint.reads + footprint.writes, {}, footprint.readsAnyKey || footprint.writesAnyKey};

    // The rounds of a known loop do not move the position, as their number depends on time.
    if (m_loopSteps.isEmpty() && awaitedBy(step)) {
        for (size_t index = taken.repeat->firstStep; index < m_steps.size(); ++index)
            m_loopSteps << m_steps[index].hash;
    }
    if (!m_loopSteps.contains(taken.hash)) {
        m_loopSteps.clear();
        m_position = qHashMulti(m_position, name, kindOfReply(reply));
    }
    m_steps.push_back(std::move(taken));
}

void RetryWatch::addChange(const Footprint& footprint)
{
    for (size_t count = m_steps.size(); count > m_firstCurrent; --count) {
        if (footprint.conflictsWith(m_steps[count - 1].looksAt)) {
            m_firstCurrent = count;
            m_loopSteps.clear();
        }
    }
}

} // namespace lab::racing
