#include "models/redis/Gate.h"

#include "models/redis/Bytes.h"
#include "models/redis/CommandFacts.h"
#include "models/redis/Failure.h"
#include "models/redis/Secrets.h"

namespace lab {

void Gate::requireWritable(const QString& what) const
{
    if (m_readOnly)
        throw Failure(Failure::Kind::Denied, Tr::tr("%1 is refused in read-only mode: it may write.").arg(what));
}

void Gate::admit(const Step& step)
{
    if (step.firstWrite != nullptr)
        requireWritable(toShortText(step.firstWrite->name()));
    if (m_hold && !m_bookkeeping) {
        // What the hold itself sends is not held again.
        Hold hold = std::exchange(m_hold, {});
        const auto restore = qScopeGuard([&] { m_hold = std::move(hold); });
        hold(step);
    }
}

void Gate::note(const Step& step, size_t index, const Reply& reply, std::chrono::microseconds elapsed)
{
    const Command& command = step.commands[index];
    const bool writes = step.firstWrite != nullptr && !reply.isError() && !isKnownRead(command);
    if (writes)
        noteWrite(command);
    qint64& count = m_bookkeeping ? m_trace.bookkeepingCount : m_trace.recipeCount;
    if (++count > Trace::mostEntries)
        return;
    m_trace.entries.push_back({.command = withoutSecrets(command),
                               .reply = withoutSecrets(command, reply).summary(),
                               .elapsed = elapsed,
                               .failed = reply.isError(),
                               .writes = writes,
                               .atomic = step.atomic,
                               .bookkeeping = m_bookkeeping});
}

void Gate::noteWrite(const Command& command)
{
    const std::optional<WriteFacts> facts = writeFacts(command);
    if (!facts || m_trace.writtenKeys.size() >= Trace::mostKeys) {
        m_trace.wroteOtherKeys = true;
        return;
    }
    for (const QByteArray& key : facts->keys)
        m_trace.writtenKeys.insert(key);
}

} // namespace lab
