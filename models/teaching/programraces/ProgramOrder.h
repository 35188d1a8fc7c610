#pragma once

#include "models/teaching/orders/PlayedOrder.h"
#include "models/teaching/programraces/OrderSearch.h"
#include "models/teaching/programraces/ProgramGroup.h"
#include "models/teaching/programraces/RaceServer.h"

namespace lab::racing {

/// One order of a race of programs while it runs. The caller picks each turn.
///
/// The race's clock stands still while any client can take a step. When none can, it jumps to the first moment at which
/// a blocking command times out, or a key expires for which a client is retrying. An endless client gets no such
/// moment. At a limit on time, steps or traffic, a function throws an Overdue failure.
class ProgramOrder {
public:
    static constexpr size_t mostTurns = 2000;

    /// Starts the programs. The race, the server and the experience must outlive this object.
    ProgramOrder(const ProgramRace& race, const QSet<int>& endlessClients, RaceServer& server, Experience& experience);
    ~ProgramOrder() { stopPrograms(); }
    Q_DISABLE_COPY_MOVE(ProgramOrder)

    /// Waits until all programs have settled. Returns the steps that can be taken, which are none if the order is over
    /// or spent.
    std::vector<TurnOption> awaitSteps();
    /// Returns whether the order was used up in finding out whether a program loops, and so must be run again.
    bool isSpent() const { return m_isSpent; }
    /// Returns whether a client has a step held. Unlike awaitSteps(), this includes a retry that would be in vain.
    bool holdsStep(int client) { return m_clients[client].holdsStep(); }
    /// Takes an expiry, or a turn of a client that holds a step.
    void take(Turn turn);
    /// Stops the programs that are still running, and returns how each has ended.
    std::vector<programs::ProgramEnd> stopPrograms() { return m_clients.stop(); }

    /// Returns the turns so far. The reply to a command that blocked is filled in when it comes.
    std::deque<PlayedTurn>& turns() { return m_turns; }
    std::optional<int> crashedClient() const { return m_crashedClient; }
    /// Returns why this order shows that the race cannot be called complete, or an empty text.
    QString doubt();
    /// Returns how a client has acted otherwise than in an earlier order, although it got the same replies.
    const std::optional<OrderSearch::Divergence>& divergence() const { return m_divergence; }

private:
    /// Looks for signs that a program does not simply act on its replies, one after another.
    void checkConduct(ProgramClient& client);
    /// Lets a client run on alone, and notes in the experience at which of its repeated steps it loops.
    void tryOut(ProgramClient& client);
    TurnOption optionFor(ProgramClient& client);
    /// Returns the retry that goes next while nobody else can move, as a client may give up in the end.
    std::optional<TurnOption> nextRetry();
    /// Waits until a client can go on, or until all have been idle for `time`. Returns whether one can.
    bool awaitLateStep(std::chrono::milliseconds time, bool waitsForSubscribers);
    /// Moves the race's clock for a client that waits for that. Returns false if none does.
    bool letTimePass();
    void noteStuckClients();
    void takeStep(ProgramClient& client, std::vector<TraceEntry>& entries);
    /// Passes on the replies and messages that the last command has caused, and returns whether it changed the data.
    /// `expiresKeys` says that it was meant to let keys expire.
    bool catchUp(bool expiresKeys);
    void announceChange(const programs::Footprint& footprint);

    RaceServer& m_server;
    Experience& m_experience;
    std::deque<PlayedTurn> m_turns;
    ProgramGroup m_clients;
    RaceServer::Counts m_counts;
    std::chrono::milliseconds m_now{0};
    int m_timeouts = 0;
    QString m_note; ///< The note for the next turn.
    /// Whether nobody could move since the last step, so that the next one depends on all before it.
    bool m_hasStalled = false;
    bool m_isSpent = false;
    bool m_hasKeyExpired = false; ///< Whether a key has expired in real time.
    /// For each client that was taken to be waiting at the last turn, how many bytes it had received by then.
    QHash<int, qint64> m_waiting;
    std::optional<int> m_crashedClient;
    QString m_doubt;
    std::optional<OrderSearch::Divergence> m_divergence;
};

} // namespace lab::racing
