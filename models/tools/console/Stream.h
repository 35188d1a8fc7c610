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
    static constexpr size_t mostWaiting = 2'000;

    /// Whether the command is answered without end.
    static bool isStartedBy(const Command& command);

    Stream(const Endpoint& endpoint, Command command, QObject* parent = nullptr);

    const Command& command() const { return m_command; }
    /// How many messages have come, with those that were left out.
    qint64 received() const { return m_received; }
    /// Gives whether `command` is an UNSUBSCRIBE of any of its channels. The stream ends with its last channel.
    bool unsubscribe(const Command& command);
    void stop() { m_worker.cancelAll(); }

signals:
    /// The server has agreed.
    void started();
    void printed(const lab::console::Output& output);
    /// After the last printed().
    void ended(const std::optional<lab::Failure>& failure);

private:
    struct Source;
    struct Message {
        ReplyExcerpt excerpt;
        QString node;
    };

    // These three run on the worker's thread.
    void listen(Client& client);
    void sendUnsubscribes(std::vector<Source>& sources);
    void deliver(Source& source, const Replies& replies);

    /// Prints the oldest messages. Gives whether there were any.
    bool printSome();
    void pace();

    const Command m_command;
    QByteArrayList m_channels;
    qint64 m_received = 0;
    QTimer m_pause;

    std::mutex m_mutex; ///< guards the next five
    std::deque<Message> m_waiting;
    qint64 m_arrived = 0;
    qint64 m_leftOut = 0;
    bool m_isAnnounced = false; ///< the GUI thread will look again without being told
    QByteArrayList m_leaving;

    Worker m_worker; ///< last, so that its thread has ended before the rest goes
};

} // namespace lab::console
