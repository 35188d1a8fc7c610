#pragma once

#include "models/server/BusyScripts.h"
#include "widgets/controls/Notice.h"

#include <QTimer>

namespace lab {

class CommandLine;

/// A notice that appears while a script keeps the server from answering, and offers to kill the script.
class ScriptKiller : public Notice {
    Q_OBJECT

public:
    ScriptKiller(OpenServer& server, const CommandLine& commandLine);

    /// Finds out in a moment whether the server is busy, and goes on asking for as long as it is.
    void lookSoon();

private:
    void lookIfBusy(const QString& message);
    void checkWhetherBusy();
    void kill();

    OpenServer& m_server;
    BusyScripts m_scripts{m_server};
    QTimer m_pollTimer;
};

} // namespace lab
