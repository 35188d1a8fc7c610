#pragma once

#include "models/programs/run/Footprint.h"
#include "models/teaching/goals/LessonLine.h"
#include "models/teaching/goals/ScratchServer.h"

namespace lab::racing {

/// The throwaway server of a race of programs. It can go back to the data and the cached scripts that the set-up left.
class RaceServer {
public:
    /// What the server has counted since it started.
    struct Counts {
        qint64 changes = 0;
        qint64 expiries = 0;
    };

    /// Runs the set-up. If that has a SELECT, scope() stays with the database that it has selected.
    RaceServer(const LessonLines& setup, const Cancellation& cancellation);

    Scope scope() { return m_scratch.scope(); }
    programs::Footprints& footprints() { return m_footprints; }

    void restoreStart();
    /// Kills the server, which a program may have left busy with a script, and starts an empty one.
    void restart();

    /// Once this returns, the server has dealt with every short command that was sent to it before, and has written the
    /// replies.
    Counts counts();
    /// Ends the blocking command of a connection as its timeout would.
    void timeOut(qint64 clientId);
    /// Returns how long it takes until the first of these keys has expired, if any has an expiry.
    std::optional<std::chrono::milliseconds> timeToFirstExpiry(const QSet<QByteArray>& keys);
    /// Takes this time off the expiries of all keys.
    void letTimePass(std::chrono::milliseconds time);

private:
    ScratchServer m_scratch;
    Client m_admin{scope().workspace.adminEndpoint()};
    programs::Footprints m_footprints{scope().context.redis};
    Commands m_restoring; ///< The commands that bring the server back to the start.
    int m_database = 0;
    std::optional<Settings> m_settings;
};

} // namespace lab::racing
