#pragma once

#include "models/server/OpenServer.h"
#include "models/tools/console/Stream.h"

#include <QElapsedTimer>
#include <QPointer>

namespace lab::console {

/// Runs what is typed in the console, one step after another. Redis commands go over a connection of its own, so their
/// state and their waiting concern nobody else; in a lesson they go through the OpenServer, and count as the user's
/// steps. Streams run beside the steps that follow them.
class ConsoleSession : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype mostStreams = 8;

    /// Calls `answer` once, at once or later, with whether the command may be sent to `endpoint`.
    using Consent =
        std::function<void(const Command& command, const Endpoint& endpoint, const std::function<void(bool)>& answer)>;

    ConsoleSession(OpenServer& server, Consent consent, QObject* parent = nullptr);
    ~ConsoleSession() override { stop(); }

    /// Runs the text's steps until one fails, after those that are still waiting.
    void run(const QString& text);
    /// Stops the running step and every stream, and drops the steps that wait.
    void stop();

    /// Returns the prompt, such as `127.0.0.1:6379[3](TX)>`.
    QString prompt() const;
    /// Returns whether there is anything to stop.
    bool isActive() const { return m_isRunning || !m_streams.isEmpty() || !m_queue.isEmpty(); }
    /// Returns whether a step is running, and has not yet taken long enough to count as slow.
    bool isAboutToAnswer() const { return m_isRunning && !m_isSlow; }
    /// Returns what the console is waiting for or listening to; empty if that is nothing, or not yet worth saying.
    QString activity() const;

signals:
    void printed(const lab::console::Output& output);
    /// Emitted with the time that the step which was printed last took.
    void timed(std::chrono::microseconds elapsed);
    void clearRequested();
    /// Emitted when the prompt or the activity changes.
    void changed();

private:
    void runNext();
    void start(const QString& step);
    /// Handles CLEAR and HELP, which are not sent, and returns whether the command was one of them.
    bool runLocalCommand(const Command& command);
    void send(const Command& command);
    void takeReply(const Command& command, const Outcome& outcome);
    void perform(const Invocation& invocation);
    void listen(const Command& command);
    void unsubscribe(const Command& command);
    void endStream(Stream* stream, const std::optional<Failure>& failure);
    void finish(const std::optional<Failure>& failure = {}, std::optional<std::chrono::microseconds> elapsed = {});
    /// Returns the server's endpoint with the database that is selected in the console.
    Endpoint endpoint() const;

    OpenServer& m_server;
    Consent m_consent;
    QList<QStringList> m_queue;   ///< The steps of each text that has yet to start.
    QStringList m_remainingSteps; ///< The remaining steps of the running text.
    QString m_shownStep;          ///< The running step, shortened and without a password.
    bool m_isRunning = false;
    bool m_isSlow = false;
    bool m_isStepping = false; ///< Whether runNext() is on the stack.
    bool m_isStopping = false;
    QTimer m_slowTimer;
    QElapsedTimer m_clock;
    QPointer<Job> m_job;

    std::optional<int> m_database; ///< The selected database, once the connection has reported it.
    bool m_isInTransaction = false;
    QByteArrayList m_ownLogin; ///< The arguments of a typed AUTH.
    Commands m_queued;         ///< The commands that were queued since MULTI.

    QList<Stream*> m_streams;
    Stream* m_startingStream = nullptr;
    std::unique_ptr<Worker> m_worker;
};

} // namespace lab::console
