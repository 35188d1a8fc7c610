#pragma once

#include "models/redis/threads/Worker.h"
#include "models/teaching/programraces/ProgramRace.h"
#include "models/teaching/races/RaceActions.h"

#include <QPointer>

namespace lab::racing {

/// The race that the lab shows: one order as it went on a real server, and all orders once they have been tried.
/// It lives on the GUI thread, and no call waits.
class RaceModel : public QObject {
    Q_OBJECT

public:
    /// A built-in race, the learner's typed one, or one of programs.
    using ChosenRace = std::variant<RaceArguments, OwnRace, ProgramRace>;

    using QObject::QObject;

    /// Plays a race with its clients one after another. `keepExploring` tries all orders again if they were shown.
    /// A race of programs is only checked: its programs start with play() or explore().
    void choose(const ChosenRace& race, bool keepExploring = false);
    /// Until another race is chosen, confined programs get their file from `readSource` before each run, off this
    /// thread.
    void followSource(const std::function<programs::SourceFile()>& readSource) { m_readSource = readSource; }
    /// Shows an order of the chosen race that was played elsewhere.
    void show(const PlayedOrder& played);
    void play(const Order& order);
    /// Takes a turn out of the order, and puts it back so that it is at `to`.
    void move(size_t from, size_t to);
    void insert(size_t before, Turn turn);
    void remove(size_t index);
    /// Tries the orders. Those of programs arrive one by one, and the first that fails is shown at once.
    void explore();
    /// Stops exploring, and any programs that run. The orders that have arrived are kept.
    void stop();

    /// Returns whether the chosen race is free of mistakes.
    bool canRun() const { return m_canRun; }
    /// Returns the chosen race if it is one of programs, even with a mistake, and otherwise null.
    const ProgramRace* programRace() const { return std::get_if<ProgramRace>(&m_race); }
    /// Returns what each client is, or an empty text for a client that has only its letter.
    const QStringList& roles() const { return m_roles; }
    /// Returns the keys that the summaries show, or none if they show whichever exist.
    const QByteArrayList& keys() const { return m_raceSetup.keys; }
    /// Returns the order that is being played, or else the one that was.
    const Order& order() const { return m_order; }
    const std::optional<PlayedOrder>& played() const { return m_played; }
    const std::optional<Exploration>& exploration() const { return m_exploration; }
    /// Returns whether the exploration was dropped, as the programs have since acted differently.
    bool isOutdated() const { return m_isOutdated; }
    const std::optional<Failure>& problem() const { return m_problem; }
    bool runsPrograms() const { return programRace() != nullptr && (m_playing || m_exploring); }
    bool isExploring() const { return !m_exploring.isNull(); }
    bool isBusy() const { return !m_player.isIdle() || !m_explorer.isIdle(); }

signals:
    void changed();
    /// Emitted when programs are started for one order.
    void started();
    /// Emitted during explore() with the number of orders tried so far.
    void explored(qint64 orders);

private:
    /// Plays an order. With `addsSummaries`, the result is dropped unless it is the shown order again.
    void startPlaying(const Order& order, bool addsSummaries);
    void takeReplay(const PlayedOrder& played);
    Worker::Work exploringWork(const Cancellation& cancellation);
    /// Takes the latest of `count` orders of programs. `news` has only that order, and the example if it is that one.
    void takeTriedOrder(size_t count, const Exploration& news);

    ChosenRace m_race;
    std::function<programs::SourceFile()> m_readSource;
    bool m_canRun = false;
    bool m_isOutdated = false;
    RaceSetup m_raceSetup; ///< Empty for a race of programs.
    QStringList m_roles;
    Order m_order; ///< The order that was last asked for, until the played one replaces it.
    std::optional<PlayedOrder> m_played;
    std::optional<Exploration> m_exploration;
    std::optional<Failure> m_problem;
    QPointer<Job> m_playing;
    QPointer<Job> m_exploring;
    /// These workers never open their own connections, as each job has a throwaway server.
    Worker m_player{{}, Client::Access::ReadOnly};
    Worker m_explorer{{}, Client::Access::ReadOnly};
};

} // namespace lab::racing
