#include "models/programs/run/StepEntries.h"

#include "models/redis/protocol/Secrets.h"

#include <span>

namespace lab::programs {

std::vector<TraceEntry> entriesOf(const Commands& step)
{
    const bool hasQueued = step.size() > 2;
    std::vector<TraceEntry> entries;
    for (const Command& command : hasQueued ? std::span(step).subspan(1, step.size() - 2) : std::span(step))
        entries.push_back({.command = withoutSecrets(command), .atomic = step.size() > 1});
    entries.back().reply = Tr::tr("(no reply)");
    return entries;
}

void fillReplies(std::vector<TraceEntry>& entries, const RelayedCommand& relayed)
{
    if (relayed.replyHead.isEmpty())
        return;
    const Reply reply = replyInHead(relayed.replyHead);
    const bool hasOneForEach = relayed.isQueued && !reply.elements().empty();
    for (size_t index = 0; index < entries.size(); ++index) {
        const Reply& own = hasOneForEach ? reply[index] : reply;
        const bool isShown = hasOneForEach ? index < reply.elements().size() : index + 1 == entries.size();
        entries[index].reply = isShown ? own.summary() : QString();
        entries[index].failed = own.isError();
    }
    if (relayed.isQueued && reply.isNil())
        entries.back().reply = Tr::tr("(nil), as a watched key has changed");
}

} // namespace lab::programs
