#pragma once

#include "models/teaching/programraces/ProgramClient.h"
#include "models/teaching/programraces/ProgramRace.h"

namespace lab::racing {

/// The running programs of one order, which are served together and stopped together. At a limit on their time or
/// traffic, a function throws an Overdue failure.
class ProgramGroup {
public:
    /// Starts the programs on the server of `client`, whose cancellation they follow. The race and the experience must
    /// outlive this object.
    ProgramGroup(const ProgramRace& race, const QSet<int>& endlessClients, const Client& client,
                 const Experience& experience);

    auto begin() { return m_clients.begin(); }
    auto end() { return m_clients.end(); }
    ProgramClient& operator[](int index) { return m_clients[static_cast<size_t>(index)]; }

    void serveUntil(const std::function<bool()>& isDone);
    /// Passes on what has arrived, and waits for nothing.
    void serveOnce();
    /// Waits until every program has settled, with all that it has sent so far.
    void settle();

    /// Takes note of a client's turn, and throws if the order is past a limit.
    void beginTurnOf(int client);
    /// Gives the reason with which stop() will report a client that did not end by itself.
    void explainStop(int client, const QString& why) { m_whyStopped[client] = why; }
    /// Ends the order because of a client.
    [[noreturn]] void giveUp(int client, QString why);
    /// Stops the programs that are still running, and returns how each has ended.
    std::vector<programs::ProgramEnd> stop();

private:
    void checkLimits();

    const ProgramRace& m_race;
    Cancellation m_cancellation;
    QDeadlineTimer m_deadline;
    programs::PollSet m_polls;
    std::deque<ProgramClient> m_clients;
    QMap<int, QString> m_whyStopped;
    int m_lastClient = 0;
    int m_turnsInARow = 0; ///< How many of the last turns were that client's.
};

} // namespace lab::racing
