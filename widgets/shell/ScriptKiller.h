#pragma once

#include "models/server/Server.h"
#include "widgets/common/Notice.h"

#include <QTimer>

namespace lab {

class CommandLine;

/// Shows while a script keeps the server from answering, and offers to kill it. It has connections of its own, as all
/// others may be waiting for that script.
class ScriptKiller : public Notice {
    Q_OBJECT

public:
    ScriptKiller(Server& server, const CommandLine& commandLine);

    /// Finds out in a moment whether the server is busy, and goes on asking for as long as it is.
    void lookSoon();

private:
    void lookIfBusy(const QString& message);
    /// Sends `work` to each master. It gives whether that one is still busy.
    void askMasters(bool (*work)(Connection&));

    Server& m_server;
    std::unique_ptr<Worker> m_worker;
    QTimer m_pause;
};

} // namespace lab
