#pragma once

#include "models/teaching/races/OrderSearch.h"
#include "models/teaching/races/PlayedOrder.h"
#include "models/teaching/races/ProgramClient.h"
#include "models/teaching/races/ProgramRace.h"
#include "models/teaching/races/RaceServer.h"

namespace lab::racing {

/// One order of a race of programs while it runs. The caller picks each turn.
///
/// Time stands still while any client can take a step. When none can, it passes for those that wait: a lock expires,
/// or a blocking command times out. At a limit on time, steps or traffic, a function throws an Overdue failure.
class ProgramOrder {
public:
    static constexpr size_t mostTurns = 2000;

    /// What the earlier orders of a race have shown about its programs.
    struct Experience {
        std::map<QByteArray, RetryWatch::KnownLoops> loops; ///< The loops that each command line has.
        /// What a client did next after each ProgramClient::history(): the names of its commands, or nothing if it
        /// ended.
        QHash<size_t, QByteArray> nextSteps;
    };

    /// Starts the programs. The race, the server and the experience must outlive this object. No time passes for
    /// the `endlessClients`, so the order is over once they can only wait or retry.
    ProgramOrder(const ProgramRace& race, QSet<int> endlessClients, RaceServer& server, Experience& experience);
    ~ProgramOrder() { stopPrograms(); }
    Q_DISABLE_COPY_MOVE(ProgramOrder)

    /// Waits until all programs have settled. Returns the steps that can be taken, which are none if the order is over.
    std::vector<TurnOption> awaitSteps();
    /// Returns whether a client has a step held. Unlike awaitSteps(), this includes a retry that would be in vain.
    bool holdsStep(int client) { return !clientAt(client).heldStep().empty(); }
    /// Takes an expiry, or a turn of a client that holds a step.
    void take(Turn turn);
    /// Stops the programs that are still running, and returns how each has ended.
    std::vector<programs::ProgramEnd> stopPrograms();

    /// Returns the turns so far. The reply to a command that blocked is filled in when it comes.
    std::deque<PlayedTurn>& turns() { return m_turns; }
    std::optional<int> crashedClient() const { return m_crashedClient; }
    /// Returns a client that should have ended, and was left waiting for ever when the order was over.
    std::optional<int> stuckClient() const { return m_stuckClient; }
    /// Returns a client that had steps held on two connections at once, whose order is then left to chance.
    std::optional<int> concurrentClient() const { return m_concurrentClient; }

    /// Returns how a client has acted otherwise than in an earlier order, although it got the same replies.
    const std::optional<OrderSearch::Divergence>& divergence() const { return m_divergence; }

private:
    ProgramClient& clientAt(int index) { return m_clients[static_cast<size_t>(index)]; }
    /// Returns the clients that are meant to end by themselves.
    std::vector<int> finiteClients() const;
    /// Serves the programs until `isDone`.
    void serveUntil(const std::function<bool()>& isDone);
    void checkLimits();
    [[noreturn]] void giveUp(int client, const QString& why);

    void compareWithExperience();
    std::vector<TurnOption> possibleSteps();
    TurnOption optionFor(int client);
    /// Lets time pass for a client that waits for it. Returns false if none does.
    bool letTimePass();
    /// Waits for a step from a client that is blocked or subscribed. Returns false once none can come any more.
    bool awaitLateStep();
    void takeStep(int client);
    /// Passes on the replies and messages that the last command has caused, and returns whether it changed the data.
    bool catchUp();

    const ProgramRace& m_race;
    QSet<int> m_endlessClients;
    RaceServer& m_server;
    Experience& m_experience;
    QDeadlineTimer m_deadline;
    programs::PollSet m_polls;
    std::deque<PlayedTurn> m_turns;
    std::deque<ProgramClient> m_clients;
    qint64 m_changes = 0;
    /// Whether time has passed since the last step, which only happened because all earlier steps were over.
    bool m_hasTimePassed = false;
    std::optional<int> m_crashedClient;
    std::optional<int> m_stuckClient;
    std::optional<int> m_concurrentClient;
    std::optional<OrderSearch::Divergence> m_divergence;
    QMap<int, QString> m_whyStopped;
};

} // namespace lab::racing
