#pragma once

#include "models/server/OpenServer.h"

namespace lab {

/// Runs an action from OpenServer::perform() to its outcome, and protects the user's own servers. It withholds
/// demonstrations, and asks before a write that cannot be undone.
class ConsentFlow {
public:
    explicit ConsentFlow(OpenServer& server) : m_server(server) {}

    /// Does the work of OpenServer::perform(), which describes it.
    Job* perform(const Invocation& invocation, Origin origin);
    /// Forgets which Origin::Routine actions the user has allowed, so that each asks again.
    void forgetAllowedRoutines() { m_allowedRoutines.clear(); }

private:
    /// An action from perform() until its Job has finished, which may take several runs on a worker.
    struct PendingAction {
        Invocation invocation;
        Origin origin = Origin::Gesture;
        Job* job = nullptr;
    };

    /// Returns the addresses of the user's own servers that the action would reach, or nothing if it reaches none.
    QString ownServerOf(const Invocation& invocation) const;
    void run(const PendingAction& action, Recording recording);
    void dispatch(const PendingAction& action, OpenServer::Work work);
    void takeOutcome(const PendingAction& action, const Outcome& outcome);
    void askAbout(const PendingAction& action, const Commands& firstWrites);
    void ask(const PendingAction& action, Question question, const std::function<void()>& goAhead);
    void withhold(const PendingAction& action, const QString& reason);

    OpenServer& m_server;
    QSet<QByteArray> m_allowedRoutines;
};

/// Returns `work` with a guard that fails any write before it is sent. Unlike read-only mode, the guard lets an unknown
/// command pass.
OpenServer::Work withoutWrites(OpenServer::Work work);

} // namespace lab
