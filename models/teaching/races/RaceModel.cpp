#include "models/teaching/races/RaceModel.h"

namespace lab::racing {

namespace {

void abandon(QPointer<Job>& job, QObject* receiver)
{
    if (job) {
        job->cancel();
        job->disconnect(receiver);
    }
    job = nullptr;
}

} // namespace

void RaceModel::choose(const ChosenRace& race, bool keepExploring)
{
    const bool explores = keepExploring && (m_exploration || isExploring());
    abandon(m_playing, this);
    abandon(m_exploring, this);
    m_played.reset();
    m_exploration.reset();
    m_raceSetup.reset();
    m_problem.clear();
    try {
        m_raceSetup = std::visit([](const auto& each) { return each.raceSetup(); }, race);
    } catch (const Failure& failure) {
        m_problem = failure.message();
    }
    play({});
    if (explores)
        explore();
    emit changed();
}

void RaceModel::play(const Order& order)
{
    if (!m_raceSetup)
        return;
    abandon(m_playing, this);
    m_order = order;
    m_playing = m_player.submit([raceSetup = *m_raceSetup, order](Client& client, const Progress&) {
        return OrderExplorer(raceSetup, client.cancellation()).play(order);
    });
    connect(m_playing, &Job::finished, this, [this](const Outcome& outcome) {
        m_problem = outcome.failure ? outcome.failure->message() : QString();
        if (!outcome.failure)
            m_played = std::any_cast<const PlayedOrder&>(outcome.value);
        m_order = m_played ? m_played->order() : Order();
        emit changed();
    });
}

void RaceModel::move(size_t from, size_t to)
{
    if (from >= m_order.size() || to >= m_order.size())
        return;
    const Turn turn = m_order[from];
    m_order.erase(m_order.begin() + static_cast<std::ptrdiff_t>(from));
    insert(to, turn);
}

void RaceModel::insert(size_t before, Turn turn)
{
    Order order = m_order;
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(std::min(before, order.size())), turn);
    // A crash that was put after its client's last step would never happen, so it takes that step's place.
    if (m_played && turn.kind == Turn::Kind::Crash) {
        const Turn step{Turn::Kind::Step, turn.client};
        const Order shown = m_played->order();
        const auto crash = std::find(order.begin(), order.end(), turn);
        const auto last = std::find(std::make_reverse_iterator(crash), order.rend(), step);
        const bool isTooLate = std::count(order.begin(), crash, step) >= std::count(shown.begin(), shown.end(), step);
        if (isTooLate && last != order.rend() && std::find(shown.begin(), shown.end(), turn) == shown.end())
            order.erase(std::next(last).base());
    }
    play(order);
}

void RaceModel::remove(size_t index)
{
    Order order = m_order;
    if (index >= order.size())
        return;
    // A client that no longer crashes takes its step there.
    if (order[index].kind == Turn::Kind::Crash)
        order[index].kind = Turn::Kind::Step;
    else
        order.erase(order.begin() + static_cast<std::ptrdiff_t>(index));
    play(order);
}

void RaceModel::explore()
{
    if (!m_raceSetup || isExploring())
        return;
    m_exploring = m_explorer.submit([raceSetup = *m_raceSetup](Client& client, const Progress& progress) {
        return OrderExplorer(raceSetup, client.cancellation()).explore(progress);
    });
    connect(m_exploring, &Job::progressed, this, [this](qint64 done) { emit explored(done); });
    connect(m_exploring, &Job::finished, this, [this](const Outcome& outcome) {
        m_exploring = nullptr;
        if (outcome.failure)
            m_problem = outcome.failure->message();
        else
            m_exploration = std::any_cast<const Exploration&>(outcome.value);
        emit changed();
    });
    emit changed();
}

void RaceModel::stopExploring()
{
    abandon(m_exploring, this);
    emit changed();
}

} // namespace lab::racing
