#pragma once

#include "models/tools/console/InputHistory.h"
#include "models/server/OpenServer.h"
#include "models/teaching/goals/Expectation.h"

#include <QLineEdit>
#include <QPointer>

namespace lab {

/// Runs the lines that it is given, one after another, until one fails. Up and Down go through a history
/// that keeps no line with a password; Escape stops a command that is waiting.
class CommandLine : public QLineEdit {
    Q_OBJECT

public:
    explicit CommandLine(OpenServer& server, QWidget* parent = nullptr);
    /// Nobody could stop a waiting command after this, and it would hold up the next command line.
    ~CommandLine() override { stop(); }

    const QStringList& history() const { return m_history.entries(); }
    void setHistory(const QStringList& history) { m_history.setEntries(history); }
    /// For the console, which has the same history.
    console::InputHistory& sharedHistory() { return m_history; }
    void stop();
    /// As if they had been typed, but they stay out of the history.
    void run(const QByteArrayList& lines);
    /// The same, but one that fails does not stop the others.
    void runRegardless(const QByteArrayList& lines);
    bool isRunningRegardless() const { return m_isRegardless; }
    bool isRunning() const { return m_running; }

signals:
    void submitted();
    /// A step has its result, or has failed.
    void ended(const lab::Given& given);
    /// Text that is more than one plain command has been pasted, and is not in the field.
    void pasted(const QString& text);
    /// Busy only once a command has kept the user waiting.
    void busyChanged(bool busy);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString invitation() const;
    void submit();
    void runNext();
    void start(const Command& command);
    void await(Job* job, const std::optional<Invocation>& action = {});
    void takeEdit(const QString& edited);
    bool completeAction();

    OpenServer& m_server;
    console::InputHistory m_history;
    console::Recall m_recall;
    QString m_beforeEdit;
    QStringList m_queue;
    QString m_shownLine; ///< the one that is running, less any password
    bool m_running = false;
    std::optional<int> m_database; ///< after a SELECT of another than the panes'
    bool m_isRegardless = false;
    QPointer<Job> m_job;
};

/// Asks first if the command is dangerous and the server is the user's own. Calls `answer` once, at once or later.
void askIfDangerous(QWidget* parent, const OpenServer& server, const Endpoint& endpoint, const Command& command,
                    const std::function<void(bool mayBeSent)>& answer);

/// The usage of the action that is being typed, or the names that it could become.
QString hintFor(const QString& line);

} // namespace lab
