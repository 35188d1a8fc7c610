#pragma once

#include "models/server/OpenServer.h"
#include "models/tools/console/Syntax.h"

#include <QMap>

namespace lab::console {

/// What is known of a command or a subcommand.
struct CommandInfo {
    Syntax syntax;           ///< Derived from the arity until the command's documentation has arrived.
    QString summary;         ///< The command's flags stand in until its documentation has arrived.
    QStringList subcommands; ///< The subcommands' own words in capitals, sorted.
    QString complexity;
};

/// The server's own list of commands. Each one's documentation is read when it is first asked for, as hiredis 0.14
/// cannot parse all of it at once. Where the server withholds the list, that of a recent Redis stands in.
class CommandTable : public QObject {
    Q_OBJECT

public:
    using Entries = QMap<QString, CommandInfo>;

    explicit CommandTable(OpenServer& server, QObject* parent = nullptr) : QObject(parent), m_server(server) {}

    /// Reads the list, unless that has been done or the server is not online.
    void load();
    bool isReading() const { return m_reads > 0; }
    /// Returns why the list is not the server's own, or an empty string if it is.
    const QString& problem() const { return m_problem; }

    /// Returns the commands' names in capitals, sorted, without subcommands.
    QStringList names() const;
    /// Returns what is known of a name such as `SET` or `CONFIG GET`. changed() follows if there is more to learn.
    std::optional<CommandInfo> lookUp(const QString& name);

signals:
    void changed();

private:
    /// Runs `ask` on another thread, and adds or replaces the entries that it returns.
    Job* read(const std::function<Entries(Client&)>& ask);

    OpenServer& m_server;
    Entries m_entries;
    QSet<QString> m_asked; ///< The names whose documentation need not be requested again.
    QString m_problem;
    bool m_isRequested = false;
    int m_reads = 0;
};

} // namespace lab::console
