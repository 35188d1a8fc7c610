#include "models/programs/port/TraceBuffer.h"

namespace lab::programs {

void noteInTrace(Gate& gate, const RelayedCommand& relayed)
{
    const Commands commands{relayed.command};
    // Whether a command writes is left to the gate, which knows the reads.
    const Step step{.commands = commands, .firstWrite = &commands.front()};
    if (!gate.keepsNextCommand())
        gate.note(step, 0, Reply(), relayed.elapsed);
    else if (relayed.replyHead.isEmpty())
        gate.note(step, 0, Reply(Reply::Type::Status, Tr::tr("(no reply)").toUtf8()), relayed.elapsed);
    else
        gate.note(step, 0, replyInHead(relayed.replyHead), relayed.elapsed);
}

void TraceBuffer::add(const QString& program, const RelayedCommand& relayed)
{
    noteInTrace(m_gates.try_emplace(program, false).first->second, relayed);
}

void TraceBuffer::deliverIfDue()
{
    if (!isEmpty() && m_due.hasExpired())
        deliverNow();
}

void TraceBuffer::deliverNow()
{
    for (auto& [program, gate] : std::exchange(m_gates, {})) {
        gate.setTitle(program);
        m_deliver(gate.takeTrace());
    }
    m_due.setRemainingTime(interval);
}

} // namespace lab::programs
