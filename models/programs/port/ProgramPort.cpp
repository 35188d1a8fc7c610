#include "models/programs/port/ProgramPort.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"
#include "models/base/Platform.h"
#include "models/programs/port/Proxy.h"
#include "models/programs/port/TraceBuffer.h"
#include "models/programs/system/Loopback.h"
#include "models/programs/system/Processes.h"

namespace lab::programs {

ProgramPort::ProgramPort(const Endpoint& sandbox, std::optional<quint16> port)
    : m_listener(listenOnLoopback(port.value_or(usualPort)))
{
    if (!m_listener.isOpen() && !port)
        m_listener = listenOnLoopback(0);
    if (!m_listener.isOpen()) {
        const QString cause = qt_error_string(errno);
        refuse(tr("Port %1 cannot be opened: %2.").arg(QString::number(port.value_or(usualPort)), cause));
    }
    m_port = portOf(m_listener);
    m_thread.reset(QThread::create([this, path = sandbox.socketPath] { serve(path); }));
    m_thread->setObjectName("program port");
    m_thread->start();
}

ProgramPort::~ProgramPort()
{
    m_thread->requestInterruption();
    shutdown(m_listener.number(), SHUT_RDWR); // This wakes the thread.
    m_thread->wait();
}

void ProgramPort::serve(const QString& socketPath)
{
    TraceBuffer traces([this](const Trace& trace) { emit traced(trace); });
    const auto observerFor = [&traces](const FileDescriptor& connection) -> CommandObserver {
        QString name = peerProgramName(connection);
        if (name.isEmpty())
            name = tr("A program");
        return [&traces, name](const RelayedCommand& relayed) mutable {
            const QByteArrayList& words = relayed.command.words();
            const bool givesName = (isNamed(relayed.command, "CLIENT") || isNamed(relayed.command, "HELLO"))
                                   && relayed.command.keyword(words.size() - 2) == "SETNAME";
            if (givesName && !words.last().isEmpty())
                name = toShortText(words.last(), 40);
            traces.add(name, relayed);
        };
    };
    Proxy proxy(socketPath, Proxy::Admission::ThisUser, Holding::Off, observerFor);
    proxy.addListener(FileDescriptor(static_cast<int>(platform::duplicateDescriptor(m_listener.number()))));
    qint64 clients = 0;
    for (PollSet polls; !QThread::currentThread()->isInterruptionRequested(); traces.deliverIfDue()) {
        proxy.watch(polls);
        if (const qint64 now = std::ssize(proxy.relays()); std::exchange(clients, now) != now)
            emit clientsChanged(now);
        polls.serve(traces.isEmpty() ? PollSet::endless : TraceBuffer::interval / 4);
    }
}

} // namespace lab::programs
