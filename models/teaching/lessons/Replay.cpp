#include "models/teaching/lessons/Replay.h"

namespace lab {

namespace {

constexpr size_t everyCommand = std::numeric_limits<size_t>::max();

/// A snapshot cannot hold a connection's open WATCH or MULTI.
bool isInTransaction(bool was, const QByteArray& command)
{
    return command == "WATCH" || command == "MULTI"
           || (was && command != "EXEC" && command != "DISCARD" && command != "UNWATCH");
}

} // namespace

/// One seek. The lesson and the learner have a connection each, as they had the first time.
struct Replay::Journey {
    Scope& scope;
    const Attempt& attempt;
    Client lesson{scope.context.redis.endpoint()};
    Client learner{scope.context.redis.endpoint()};
    const Saved* last = nullptr;
    bool inTransaction = false;
    bool isNews = false;
    QMap<size_t, QString> failedMoves;
};

Reached Replay::seek(Scope& scope, const Attempt& attempt, std::optional<Moment> news)
{
    forgetWhatChanged(attempt);
    Journey journey{scope, attempt};
    for (Client* client : {&journey.lesson, &journey.learner})
        client->setCancellation(scope.context.redis.cancellation());

    const Moment wanted = attempt.steps[attempt.step].at;
    const Spot target{attempt.step, wanted.line};
    // A line that is news is played, and not skipped by way of a snapshot after it.
    const auto after = m_saved.upper_bound(news ? Spot{attempt.step, news->line} : target);
    const bool isFresh = after == m_saved.begin();
    Spot spot = isFresh ? Spot() : std::prev(after)->first;
    journey.last = isFresh ? &m_empty : &std::prev(after)->second;
    journey.last->data.restore(scope);
    scope.workspace.setSettings(journey.last->settings);
    if (isFresh)
        setUp(journey, 0);

    Moment at = wanted;
    for (Lines lines = m_lesson.steps[spot.first].runLines(); spot <= target;) {
        const bool isLast = spot == target;
        journey.isNews = news && spot >= Spot{attempt.step, news->line};
        if (spot.second == lines.size() || (isLast && wanted.commands == 0)) {
            playMoves(journey, spot, 0, 0);
            if (isLast)
                break;
            spot = {spot.first + 1, 0};
            lines = m_lesson.steps[spot.first].runLines();
            setUp(journey, spot.first);
        } else if (play(journey, spot, lines[spot.second], isLast ? std::optional(wanted.commands) : std::nullopt)) {
            ++spot.second;
            save(journey, spot);
            if (isLast) {
                at = {spot.second};
                playMoves(journey, spot, 0, 0);
            }
        } else {
            break;
        }
    }

    Reached reached = m_openings[attempt.step];
    reached.at = at;
    reached.failedMoves = journey.failedMoves;
    for (size_t line = 0; line < at.line + (at.commands > 0 ? 1 : 0); ++line)
        reached.lines.push_back(m_ran[{attempt.step, line}]);
    return reached;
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
            m_saved.erase(m_saved.upper_bound({step, line}), m_saved.end());
            m_inputs.erase(m_inputs.lower_bound({step, m_lesson.steps[step].setup.size() + line + 1}), m_inputs.end());
        }
    }
    m_played = attempt.steps;
}

void Replay::save(Journey& journey, Spot spot)
{
    // Undo reaches back no further than a snapshot, or it would work one time and fail the next.
    journey.scope.workspace.history().clear();
    if (!journey.inTransaction) {
        Saved saved{Snapshot::take(journey.scope, journey.last->data), journey.scope.workspace.settings()};
        journey.last = &m_saved.insert_or_assign(spot, std::move(saved)).first->second;
    }
}

/// A line that has no recording here, as it ran in another launch, is put just before the next move that has one.
ReplayInputs Replay::inputsFor(const Attempt& attempt, size_t step, size_t ordinal) const
{
    using namespace std::chrono_literals;
    if (const auto recorded = m_inputs.find({step, ordinal}); recorded != m_inputs.end())
        return recorded->second;
    ReplayInputs inputs = lessonInputs(step, ordinal);
    for (size_t later = step; later < attempt.steps.size(); ++later) {
        for (const PlacedUserStep& each : attempt.steps[later].moves) {
            const bool follows = later > step || m_lesson.steps[step].setup.size() + each.at.line > ordinal;
            if (follows && each.move.inputs && !each.move.inputs->clock.empty()) {
                inputs.clock.emplace_back(each.move.inputs->clock.front() - 100ms * static_cast<qint64>(later - step + 1)
                                        + 100us * static_cast<qint64>(ordinal));
                return inputs;
            }
        }
    }
    return inputs;
}

void Replay::setUp(Journey& journey, size_t step)
{
    journey.lesson.hangUp();
    journey.learner.hangUp();
    Reached opening;
    size_t ordinal = 0;
    for (const Line& line : m_lesson.steps[step].setup) {
        ReplayContext replayContext({journey.lesson}, inputsFor(journey.attempt, step, ordinal));
        const Given given = runGuarded(journey, line.step,
                                       [&] { return runLine(line.step, replayContext.context(), journey.scope.workspace); });
        if (const std::optional<ReplayInputs> inputs = replayContext.usedInputs())
            m_inputs[{step, ordinal}] = *inputs;
        ++ordinal;
        if (given.failure() != nullptr && !line.complaintAbout(given).isEmpty())
            opening.problems << atLine(line.number, given.failure()->message());
        if (Trace trace = journey.lesson.gate().takeTrace(); trace.wrote())
            opening.setup = std::move(trace);
    }
    m_openings[step] = opening;
    journey.lesson.hangUp();
    journey.inTransaction = false;
    save(journey, {step, 0});
}

bool Replay::play(Journey& journey, Spot spot, const Line& line, std::optional<size_t> stop)
{
    struct Held : std::exception {};
    constexpr size_t mostTraces = 200;

    Context context{journey.lesson};
    if (journey.isNews)
        context.emitEvent = journey.scope.context.emitEvent;
    const size_t ordinal = m_lesson.steps[spot.first].setup.size() + spot.second;
    ReplayContext replayContext(context, inputsFor(journey.attempt, spot.first, ordinal));
    Gate& gate = journey.lesson.gate();
    Ran ran;
    size_t sent = 0;
    playMoves(journey, spot, 0, 0);
    try {
        const auto holding = gate.holding([&](const Step& /*next*/) {
            if (sent > 0 && sent < mostTraces)
                ran.sent.push_back(gate.takeTrace());
            if (sent > 0)
                playMoves(journey, spot, sent, sent);
            if (sent++ == stop && sent <= mostTraces)
                throw Held();
        });
        ran.given = runGuarded(journey, line.step,
                               [&] { return runLine(line.step, replayContext.context(), journey.scope.workspace); });
        ran.sent.push_back(gate.takeTrace());
        journey.inTransaction = isInTransaction(journey.inTransaction, ran.given->name);
        playMoves(journey, spot, std::max<size_t>(sent, 1), everyCommand);
    } catch (const Held&) {
        gate.takeTrace();
    }
    if (const std::optional<ReplayInputs> inputs = replayContext.usedInputs())
        m_inputs[{spot.first, ordinal}] = *inputs;
    return (m_ran[spot] = std::move(ran)).given.has_value();
}

void Replay::playMoves(Journey& journey, Spot spot, size_t first, size_t last)
{
    const std::vector<PlacedUserStep>& moves = journey.attempt.steps[spot.first].moves;
    for (size_t index = 0; index < moves.size(); ++index) {
        const PlacedUserStep& each = moves[index];
        if (each.at.line != spot.second || each.at.commands < first || each.at.commands > last)
            continue;
        ReplayContext replayContext({journey.learner}, each.move.inputs.value_or(lessonInputs(spot.first, 50'000 + index)));
        const Given given = runGuarded(journey, each.move.line, [&] {
            return runLine(each.move.line, replayContext.context(), journey.scope.workspace, Recording::GoAheadIfTooLarge);
        });
        journey.learner.gate().takeTrace();
        if (given.failure() != nullptr && spot.first == journey.attempt.step)
            journey.failedMoves.insert(index, given.failure()->message());
    }
}

Given Replay::runGuarded(Journey& journey, const QByteArray& name, const std::function<Given()>& run)
{
    if (m_stopped.contains(name))
        return {{}, Failure(Failure::Kind::Overdue, m_stopped.value(name))};
    try {
        return run();
    } catch (const Failure& failure) {
        journey.scope.context.redis.cancellation().check();
        m_stopped.insert(name, failure.message());
        throw Failure(Failure::Kind::Overdue, failure.message());
    }
}

} // namespace lab
