#include "models/teaching/lessons/Replay.h"

namespace lab {

namespace {

constexpr size_t everyCommand = std::numeric_limits<size_t>::max();

/// Returns whether a WATCH or a MULTI is open after the command. A snapshot cannot hold that state.
bool isInTransaction(bool was, const QByteArray& command)
{
    return command == "WATCH" || command == "MULTI"
           || (was && command != "EXEC" && command != "DISCARD" && command != "UNWATCH");
}

} // namespace

/// The state of one seek(). The lesson and the learner have a connection each, as they had the first time.
struct Replay::SeekContext {
    Scope& scope;
    const Attempt& attempt;
    Client lesson{scope.context.redis.endpoint()};
    Client learner{scope.context.redis.endpoint()};
    const Checkpoint* last = nullptr;
    bool inTransaction = false;
    bool emitsEvents = false;
    QMap<size_t, QString> failedMoves;
};

ReplayPosition Replay::seek(Scope& scope, const Attempt& attempt, std::optional<Moment> eventsFrom)
{
    forgetWhatChanged(attempt);
    SeekContext seeking{scope, attempt};
    for (Client* client : {&seeking.lesson, &seeking.learner})
        client->setCancellation(scope.context.redis.cancellation());

    const Moment wanted = attempt.steps[attempt.step].at;
    const LineAddress target{attempt.step, wanted.line};
    // A line that must emit events is played, and not skipped by way of a snapshot after it.
    const auto after = m_checkpoints.upper_bound(eventsFrom ? LineAddress{attempt.step, eventsFrom->line} : target);
    const bool isFresh = after == m_checkpoints.begin();
    LineAddress address = isFresh ? LineAddress() : std::prev(after)->first;
    seeking.last = isFresh ? &m_empty : &std::prev(after)->second;
    seeking.last->data.restore(scope);
    scope.workspace.setSettings(seeking.last->settings);
    if (isFresh)
        setUp(seeking, 0);

    Moment at = wanted;
    for (LessonLines lines = m_lesson.steps[address.first].runLines(); address <= target;) {
        const bool isLast = address == target;
        seeking.emitsEvents = eventsFrom && address >= LineAddress{attempt.step, eventsFrom->line};
        if (address.second == lines.size() || (isLast && wanted.commands == 0)) {
            playMoves(seeking, address, 0, 0);
            if (isLast)
                break;
            address = {address.first + 1, 0};
            lines = m_lesson.steps[address.first].runLines();
            setUp(seeking, address.first);
        } else if (play(seeking, address, lines[address.second],
                        isLast ? std::optional(wanted.commands) : std::nullopt)) {
            ++address.second;
            save(seeking, address);
            if (isLast) {
                at = {address.second};
                playMoves(seeking, address, 0, 0);
            }
        } else {
            break;
        }
    }

    ReplayPosition reached = m_openings[attempt.step];
    reached.at = at;
    reached.failedMoves = seeking.failedMoves;
    for (size_t line = 0; line < at.line + (at.commands > 0 ? 1 : 0); ++line)
        reached.lines.push_back(m_executed[{attempt.step, line}]);
    return reached;
}

Replay Replay::withMoreSetup(size_t step, const LessonLines& lines) const
{
    Replay copy = *this;
    LessonLines& setup = copy.m_lesson.steps[step].setup;
    copy.m_firstAdded = {step, setup.size()};
    copy.m_addedCount = lines.size();
    setup.insert(setup.end(), lines.begin(), lines.end());
    copy.m_checkpoints.erase(copy.m_checkpoints.lower_bound({step, 0}), copy.m_checkpoints.end());
    copy.m_inputs.erase(copy.m_inputs.lower_bound(copy.m_firstAdded), copy.m_inputs.end());
    return copy;
}

void Replay::forgetWhatChanged(const Attempt& attempt)
{
    for (size_t step = 0; step < m_played.size(); ++step) {
        const std::vector<PlacedUserStep>& before = m_played[step].moves;
        const std::vector<PlacedUserStep>& now = attempt.steps[step].moves;
        const auto differing = std::mismatch(before.begin(), before.end(), now.begin(), now.end());
        if (before != now) {
            const size_t line = std::min(differing.first != before.end() ? differing.first->at.line : everyCommand,
                                         differing.second != now.end() ? differing.second->at.line : everyCommand);
            m_checkpoints.erase(m_checkpoints.upper_bound({step, line}), m_checkpoints.end());
            m_inputs.erase(m_inputs.lower_bound({step, m_lesson.steps[step].setup.size() + line + 1}), m_inputs.end());
        }
    }
    m_played = attempt.steps;
}

void Replay::save(SeekContext& seeking, LineAddress address)
{
    // Undo reaches back no further than a snapshot, or it would work one time and fail the next.
    seeking.scope.workspace.history().clear();
    if (!seeking.inTransaction) {
        Checkpoint saved{Snapshot::take(seeking.scope, seeking.last->data), seeking.scope.workspace.settings()};
        seeking.last = &m_checkpoints.insert_or_assign(address, std::move(saved)).first->second;
    }
}

/// A line that has no recording here, as it ran in another launch, is put just before the next move that has one.
ReplayInputs Replay::inputsFor(const Attempt& attempt, size_t step, size_t ordinal) const
{
    using namespace std::chrono_literals;
    if (const auto recorded = m_inputs.find({step, ordinal}); recorded != m_inputs.end())
        return recorded->second;
    size_t seeded = ordinal;
    if (step == m_firstAdded.first && ordinal >= m_firstAdded.second)
        seeded = ordinal < m_firstAdded.second + m_addedCount ? 25'000 + ordinal : ordinal - m_addedCount;
    ReplayInputs inputs = lessonInputs(step, seeded);
    for (size_t later = step; later < attempt.steps.size(); ++later) {
        for (const PlacedUserStep& each : attempt.steps[later].moves) {
            const bool follows = later > step || m_lesson.steps[step].setup.size() + each.at.line > ordinal;
            if (follows && each.move.inputs && !each.move.inputs->clock.empty()) {
                inputs.clock.emplace_back(each.move.inputs->clock.front()
                                          - 100ms * static_cast<qint64>(later - step + 1)
                                          + 100us * static_cast<qint64>(ordinal));
                return inputs;
            }
        }
    }
    return inputs;
}

void Replay::setUp(SeekContext& seeking, size_t step)
{
    seeking.lesson.hangUp();
    seeking.learner.hangUp();
    ReplayPosition opening;
    size_t ordinal = 0;
    for (const LessonLine& line : m_lesson.steps[step].setup) {
        ReplayContext replayContext({seeking.lesson}, inputsFor(seeking.attempt, step, ordinal));
        const StepOutcome outcome = runGuarded(
            seeking, line.step, [&] { return runLine(line.step, replayContext.context(), seeking.scope.workspace); });
        if (const std::optional<ReplayInputs> inputs = replayContext.usedInputs())
            m_inputs[{step, ordinal}] = *inputs;
        ++ordinal;
        if (outcome.failure() != nullptr && !line.complaintAbout(outcome).isEmpty())
            opening.problems << atLine(line.number, outcome.failure()->message());
        if (Trace trace = seeking.lesson.gate().takeTrace(); trace.wrote())
            opening.setup = std::move(trace);
    }
    m_openings[step] = opening;
    seeking.lesson.hangUp();
    seeking.inTransaction = false;
    save(seeking, {step, 0});
}

bool Replay::play(SeekContext& seeking, LineAddress address, const LessonLine& line, std::optional<size_t> stop)
{
    struct Held : std::exception {};
    constexpr size_t mostTraces = 200;

    Context context{seeking.lesson};
    if (seeking.emitsEvents)
        context.emitEvent = seeking.scope.context.emitEvent;
    const size_t ordinal = m_lesson.steps[address.first].setup.size() + address.second;
    ReplayContext replayContext(context, inputsFor(seeking.attempt, address.first, ordinal));
    Gate& gate = seeking.lesson.gate();
    ExecutedLine executed;
    size_t sent = 0;
    playMoves(seeking, address, 0, 0);
    try {
        const auto holding = gate.holding([&](const Step& /*next*/) {
            if (sent > 0 && sent < mostTraces)
                executed.sent.push_back(gate.takeTrace());
            if (sent > 0)
                playMoves(seeking, address, sent, sent);
            if (sent++ == stop && sent <= mostTraces)
                throw Held();
        });
        executed.outcome = runGuarded(
            seeking, line.step, [&] { return runLine(line.step, replayContext.context(), seeking.scope.workspace); });
        executed.sent.push_back(gate.takeTrace());
        seeking.inTransaction = isInTransaction(seeking.inTransaction, executed.outcome->name);
        playMoves(seeking, address, std::max<size_t>(sent, 1), everyCommand);
    } catch (const Held&) {
        gate.takeTrace();
    }
    if (const std::optional<ReplayInputs> inputs = replayContext.usedInputs())
        m_inputs[{address.first, ordinal}] = *inputs;
    return (m_executed[address] = std::move(executed)).outcome.has_value();
}

void Replay::playMoves(SeekContext& seeking, LineAddress address, size_t first, size_t last)
{
    const std::vector<PlacedUserStep>& moves = seeking.attempt.steps[address.first].moves;
    for (size_t index = 0; index < moves.size(); ++index) {
        const PlacedUserStep& each = moves[index];
        if (each.at.line != address.second || each.at.commands < first || each.at.commands > last)
            continue;
        ReplayContext replayContext({seeking.learner},
                                    each.move.inputs.value_or(lessonInputs(address.first, 50'000 + index)));
        const StepOutcome outcome = runGuarded(seeking, each.move.line, [&] {
            return runLine(each.move.line, replayContext.context(), seeking.scope.workspace,
                           Recording::GoAheadIfTooLarge);
        });
        seeking.learner.gate().takeTrace();
        if (outcome.failure() != nullptr && address.first == seeking.attempt.step)
            seeking.failedMoves.insert(index, outcome.failure()->message());
    }
}

StepOutcome Replay::runGuarded(SeekContext& seeking, const QByteArray& name, const std::function<StepOutcome()>& run)
{
    if (m_stopped.contains(name))
        return {{}, Failure(Failure::Kind::Overdue, m_stopped.value(name))};
    try {
        return run();
    } catch (const Failure& failure) {
        seeking.scope.context.redis.cancellation().check();
        m_stopped.insert(name, failure.message());
        throw Failure(Failure::Kind::Overdue, failure.message());
    }
}

} // namespace lab
