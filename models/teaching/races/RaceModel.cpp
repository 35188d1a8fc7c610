#include "models/teaching/races/RaceModel.h"

#include "models/actions/Script.h"
#include "models/teaching/programraces/ProgramExplorer.h"
#include "models/teaching/races/Replay.h"

#include <QRegularExpression>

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

/// Returns the program's title, with its arguments if only they tell it from another, and none seems to be a password.
QString roleAmong(const std::vector<programs::Launch>& all, const programs::Launch& launch)
{
    static const QRegularExpression secretive(R"(pass|pwd|secret|token|auth|key\b|@|(?:^|\s)-[ap])",
                                              QRegularExpression::CaseInsensitiveOption);
    QString title = launch.title();
    const auto isNamesake = [&](const programs::Launch& other) {
        return other.title() == title && other.command != launch.command;
    };
    if (std::none_of(all.begin(), all.end(), isNamesake) || mayHoldSecret(launch.command))
        return title;
    const QRegularExpression afterFile(QRegularExpression::escape(title.section(u' ', -1)) + "'?( .*)");
    const QString arguments = afterFile.match(toText(launch.command.simplified())).captured(1);
    return arguments.contains(secretive) ? title : title + arguments.left(60);
}

ProgramRace withCurrentSource(ProgramRace race, const std::function<programs::SourceFile()>& readSource)
{
    if (!readSource)
        return race;
    const programs::SourceFile source = readSource();
    for (programs::Launch& launch : race.programs) {
        if (launch.confinedWith)
            launch.confinedWith = source;
    }
    return race;
}

} // namespace

void RaceModel::choose(const ChosenRace& race, bool keepExploring)
{
    const bool explores = keepExploring && (m_exploration || isExploring());
    abandon(m_playing, this);
    abandon(m_exploring, this);
    m_played.reset();
    m_exploration.reset();
    m_problem.reset();
    m_order.clear();
    m_race = race;
    m_readSource = {};
    m_isOutdated = false;
    m_raceSetup = {};
    m_roles.clear();
    try {
        if (const ProgramRace* ofPrograms = programRace()) {
            for (const programs::Launch& launch : ofPrograms->programs)
                m_roles << roleAmong(ofPrograms->programs, launch);
            ofPrograms->check();
        } else {
            const auto* own = std::get_if<OwnRace>(&race);
            m_raceSetup = own != nullptr ? own->raceSetup() : std::get<RaceArguments>(race).raceSetup();
            for (const auto& participant : m_raceSetup.participants)
                m_roles << participant.role;
        }
    } catch (const Failure& failure) {
        m_problem = failure;
    }
    m_canRun = !m_problem;
    if (programRace() == nullptr) {
        play({});
        if (explores)
            explore();
    }
    emit changed();
}

void RaceModel::show(const PlayedOrder& played)
{
    abandon(m_playing, this);
    m_played = played;
    m_order = played.order();
    emit changed();
}

void RaceModel::play(const Order& order)
{
    if (m_canRun)
        startPlaying(order, false);
}

void RaceModel::startPlaying(const Order& order, bool addsSummaries)
{
    abandon(m_playing, this);
    m_order = order;
    m_playing = m_player.submit(
        [race = m_race, raceSetup = m_raceSetup, readSource = m_readSource, order](Client& client, const Progress&) {
            client.cancellation().check();
            if (const auto* ofPrograms = std::get_if<ProgramRace>(&race))
                return ProgramExplorer(withCurrentSource(*ofPrograms, readSource), client.cancellation()).play(order);
            return OrderExplorer(raceSetup, client.cancellation()).play(order);
        });
    connect(m_playing, &Job::finished, this, [this, addsSummaries](const Outcome& outcome) {
        m_playing = nullptr;
        m_problem = outcome.failure;
        // A program that depends on chance may not fail again, and the failure must stay in sight.
        const auto* played = std::any_cast<PlayedOrder>(&outcome.value);
        if (played != nullptr && (!addsSummaries || (played->order() == m_order && !played->result.kept)))
            takeReplay(*played);
        m_order = m_played ? m_played->order() : Order();
        emit changed();
    });
    if (programRace() != nullptr)
        emit started();
}

void RaceModel::takeReplay(const PlayedOrder& played)
{
    if (programRace() != nullptr && m_exploration && !isExploring()
        && (contradicts(*m_exploration, m_order, played) || (m_played && actsDifferently(*m_played, played)))) {
        m_exploration.reset();
        m_isOutdated = true;
    }
    m_played = played;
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
    if (!m_canRun || isExploring())
        return;
    if (programRace() != nullptr) {
        // The programs' files may have changed since the shown order was played.
        abandon(m_playing, this);
        m_played.reset();
        m_order.clear();
        m_exploration.reset();
        m_problem.reset();
        m_isOutdated = false;
    }
    const Cancellation cancellation;
    m_exploring = m_explorer.submit(exploringWork(cancellation), cancellation);
    connect(m_exploring, &Job::progressed, this, [this](qint64 done) { emit explored(done); });
    connect(m_exploring, &Job::finished, this, [this](const Outcome& outcome) {
        m_exploring = nullptr;
        if (outcome.failure)
            m_problem = outcome.failure;
        else
            m_exploration = std::any_cast<const Exploration&>(outcome.value);
        if (!outcome.failure && !m_played && !m_playing)
            play({});
        emit changed();
    });
    emit changed();
}

Worker::Work RaceModel::exploringWork(const Cancellation& cancellation)
{
    if (programRace() == nullptr) {
        return [raceSetup = m_raceSetup](Client& client, const Progress& progress) {
            return OrderExplorer(raceSetup, client.cancellation()).explore(progress);
        };
    }
    // The worker is a member, so this model outlives the work.
    const auto passOn = [this, cancellation](const Exploration& soFar) {
        Exploration news{.orders = {soFar.orders.back()}, .reason = soFar.reason};
        if (!soFar.orders.back().kept && soFar.violations() == 1)
            news.example = soFar.example;
        const auto take = [this, cancellation, count = soFar.orders.size(), news] {
            if (!cancellation.isRequested())
                takeTriedOrder(count, news);
        };
        QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
        return true;
    };
    return [race = *programRace(), readSource = m_readSource, passOn](Client& client, const Progress&) {
        return ProgramExplorer(withCurrentSource(race, readSource), client.cancellation()).explore(passOn);
    };
}

void RaceModel::takeTriedOrder(size_t count, const Exploration& news)
{
    // The explorer starts again when it has found a retry loop.
    if (count == 1 || !m_exploration)
        m_exploration = Exploration{.complete = false};
    m_exploration->orders.push_back(news.orders.front());
    m_exploration->reason = news.reason;
    if (news.example) {
        m_exploration->example = news.example;
        show(*news.example);
        // An order that was stopped at a limit would take as long again.
        if (news.reason.isEmpty())
            startPlaying(news.example->order(), true);
    }
    emit explored(std::ssize(m_exploration->orders));
}

void RaceModel::stop()
{
    if (isExploring() && m_exploration && m_exploration->reason.isEmpty())
        m_exploration->reason = tr("You stopped it, and there may be more orders.");
    abandon(m_exploring, this);
    if (programRace() != nullptr) {
        abandon(m_playing, this);
        m_order = m_played ? m_played->order() : Order();
    }
    emit changed();
}

} // namespace lab::racing
