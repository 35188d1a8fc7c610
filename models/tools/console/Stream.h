#pragma once

#include "models/redis/threads/Worker.h"
#include "models/tools/console/Output.h"

#include <QTimer>

#include <deque>
#include <mutex>

namespace lab::console {

/// A subscription or a MONITOR, on a thread and connections of its own. It reads as fast as the server sends, and
/// prints at a pace that a window can keep up with. What does not fit in between is counted and left out.
class Stream : public QObject {
    Q_OBJECT

public:
    static constexpr size_t mostWaiting = 2'000; ///< The most messages that may wait to be printed.

    /// Returns whether the command is a subscription or MONITOR, whose replies never end.
    static bool isStartedBy(const Command& command);

    Stream(const Endpoint& endpoint, Command command, QObject* parent = nullptr);

    const Command& command() const { return m_command; }
    /// Returns how many messages have come, including those that were left out.
    qint64 received() const { return m_received; }
    /// Leaves the channels that an UNSUBSCRIBE names, and returns whether it had any. The stream ends with its last
    /// channel.
    bool unsubscribe(const Command& command);
    void stop() { m_worker.cancelAll(); }

signals:
    /// Emitted when the server has accepted the command.
    void started();
    void printed(const lab::console::Output& output);
    /// Emitted when the stream has ended, after the last printed().
    void ended(const std::optional<lab::Failure>& failure);

private:
    struct Source;
    struct Message {
        ReplyExcerpt excerpt;
        QString node;
    };

    // listen(), sendUnsubscribes() and deliver() run on the worker's thread.
    void listen(Client& client);
    void sendUnsubscribes(std::vector<Source>& sources);
    void deliver(Source& source, const Replies& replies);

    /// Prints the oldest messages, and returns whether there were any.
    bool printSome();
    void printAndPause();

    const Command m_command;
    QByteArrayList m_channels;
    qint64 m_received = 0;
    QTimer m_pause;

    std::mutex m_mutex; ///< Guards the members from m_waiting to m_leaving.
    std::deque<Message> m_waiting;
    qint64 m_arrived = 0;
    qint64 m_leftOut = 0;
    bool m_isAnnounced = false; ///< Whether the GUI thread will look for messages again without being told.
    QByteArrayList m_leaving;   ///< The channels that the worker has yet to unsubscribe from.

    Worker m_worker; ///< Declared last, so that its thread has ended before the other members go.
};

} // namespace lab::console
