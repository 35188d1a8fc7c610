#pragma once

#include "models/programs/port/Relay.h"
#include "models/redis/client/Gate.h"

#include <QDeadlineTimer>

#include <map>

namespace lab::programs {

/// Adds a program's command to a gate's trace, as if it had passed that gate.
void noteInTrace(Gate& gate, const RelayedCommand& relayed);

/// Collects programs' commands, and hands them on as traces at most ten times a second. A trace keeps only its first
/// commands and counts the rest, so the memory and the window's work stay flat at any rate.
class TraceBuffer {
public:
    static constexpr std::chrono::milliseconds interval{100};

    explicit TraceBuffer(std::function<void(const Trace&)> deliver) : m_deliver(std::move(deliver)) {}

    /// Adds a command to the trace that has the program's name as its title.
    void add(const QString& program, const RelayedCommand& relayed);
    bool isEmpty() const { return m_gates.empty(); }
    void deliverIfDue();
    void deliverNow();

private:
    std::function<void(const Trace&)> m_deliver;
    std::map<QString, Gate> m_gates;
    QDeadlineTimer m_due;
};

} // namespace lab::programs
