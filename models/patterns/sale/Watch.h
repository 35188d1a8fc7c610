#pragma once

#include "models/patterns/sale/Operations.h"

namespace lab::sale {

/// One optimistic transaction, whose WATCH, MULTI and EXEC each pass the gate and so show in the trace. It ends with
/// commit() or giveUp(). If a failure comes first, it hangs up, so that the next command finds nothing half open.
class Watch {
public:
    /// Watches the keys of the writes, which commit() may later send.
    Watch(Client& redis, Commands writes);
    ~Watch();
    Q_DISABLE_COPY_MOVE(Watch)

    /// Sends the writes between MULTI and EXEC, and records them for undo. Returns false, with nothing written, if one
    /// of the keys has been written since it was watched.
    bool commit();

    /// Sends UNWATCH, and returns a purchase with this status.
    Purchase giveUp(Status status)
    {
        send(Command("UNWATCH"));
        m_isOpen = false;
        return {status};
    }

private:
    /// Sends a command that changes the connection's state, out of sight of undo.
    Reply send(const Command& command);

    Client& m_redis;
    Commands m_writes;
    Commands m_probes; ///< The reads that undo wants before and after the writes.
    bool m_isOpen = true;
};

/// Runs `attempt` again for as long as a cluster turns it away because its slot is moving, for up to five seconds. A
/// transaction cannot follow a redirection, as what it watches stays behind.
std::optional<Purchase> retryWhileMigrating(Client& redis, const std::function<std::optional<Purchase>()>& attempt);

} // namespace lab::sale
