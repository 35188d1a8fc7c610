#pragma once

#include "models/programs/port/Relay.h"

#include <list>

namespace lab::programs {

/// Accepts the connections of programs, and gives each a Relay to a sandbox.
class Proxy {
public:
    /// Further connections are turned away, so that a program cannot use up the lab's file descriptors.
    static constexpr size_t mostConnections = 256;

    /// Who may connect. In a program's own network there is nobody else to keep out.
    enum class Admission { ThisUser, Anyone };
    /// Returns the observer for a connection that has just been accepted.
    using ObserverFactory = std::function<CommandObserver(const FileDescriptor& connection)>;

    Proxy(const QString& socketPath, Admission admission, Holding holding, ObserverFactory observerFor);

    void addListener(FileDescriptor listener) { m_listeners.push_back(std::move(listener)); }
    /// Forgets the relays that have closed, and adds what the others and the listeners wait for.
    void watch(PollSet& polls);
    /// Accepts the connections that are waiting.
    void accept();
    /// Closes the listeners and all connections. Each command that still awaits its reply is reported without one.
    void close();

    /// Returns the relays, the oldest first. One that has closed stays until the next watch().
    std::list<Relay>& relays() { return m_relays; }
    /// Returns how many bytes have passed on all connections so far.
    Traffic traffic() const;

private:
    QByteArray m_socketPath;
    Admission m_admission;
    Holding m_holding;
    ObserverFactory m_observerFor;
    std::vector<FileDescriptor> m_listeners;
    std::list<Relay> m_relays;
    Traffic m_closedTraffic;
};

} // namespace lab::programs
