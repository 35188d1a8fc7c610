#pragma once

#include "models/redis/threads/Worker.h"
#include "models/teaching/races/RaceActions.h"

#include <QPointer>

namespace lab::racing {

/// The race that the lab shows: one order as it went on a real server, and all orders once they have been tried.
/// It lives on the GUI thread, and no call waits.
class RaceModel : public QObject {
    Q_OBJECT

public:
    /// A built-in race, or the learner's own.
    using ChosenRace = std::variant<RaceArguments, OwnRace>;

    using QObject::QObject;

    /// Plays a race with its clients one after another. `keepExploring` tries all orders again if they were shown.
    void choose(const ChosenRace& race, bool keepExploring = false);
    void play(const Order& order);
    /// Takes a turn out of the order, and puts it back so that it is at `to`.
    void move(size_t from, size_t to);
    void insert(size_t before, Turn turn);
    void remove(size_t index);
    void explore();
    void stopExploring();

    /// Returns the chosen race, or nothing if it has a mistake.
    const std::optional<RaceSetup>& raceSetup() const { return m_raceSetup; }
    const std::optional<PlayedOrder>& played() const { return m_played; }
    const std::optional<Exploration>& exploration() const { return m_exploration; }
    const QString& problem() const { return m_problem; }
    bool isExploring() const { return !m_exploring.isNull(); }
    bool isBusy() const { return !m_player.isIdle() || !m_explorer.isIdle(); }

signals:
    void changed();
    /// Emitted during explore() with the number of orders tried so far.
    void explored(qint64 orders);

private:
    std::optional<RaceSetup> m_raceSetup;
    Order m_order; ///< The order that was last asked for, until the played one replaces it.
    std::optional<PlayedOrder> m_played;
    std::optional<Exploration> m_exploration;
    QString m_problem;
    QPointer<Job> m_playing;
    QPointer<Job> m_exploring;
    /// These workers never open their own connections, as each job has a throwaway server.
    Worker m_player{{}, Client::Access::ReadOnly};
    Worker m_explorer{{}, Client::Access::ReadOnly};
};

} // namespace lab::racing
