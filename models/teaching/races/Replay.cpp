#include "models/teaching/races/Replay.h"

namespace lab::racing {

namespace {

std::vector<TraceEntry> commandsOfClient(const PlayedOrder& played, size_t client)
{
    std::vector<TraceEntry> commands;
    for (const PlayedTurn& taken : played.turns) {
        if (taken.turn == Turn{Turn::Kind::Step, static_cast<int>(client)})
            commands.insert(commands.end(), taken.sent.begin(), taken.sent.end());
    }
    return commands;
}

/// The words themselves may hold random tokens and times.
bool isSameKindOfCommand(const TraceEntry& one, const TraceEntry& other)
{
    return one.atomic == other.atomic && one.command.name() == other.command.name()
           && one.command.words().size() == other.command.words().size();
}

} // namespace

bool actsDifferently(const PlayedOrder& earlier, const PlayedOrder& later)
{
    const auto isSame = [](const TraceEntry& one, const TraceEntry& other) {
        return isSameKindOfCommand(one, other) && one.reply == other.reply;
    };
    for (size_t client = 0; client < std::min(earlier.programs.size(), later.programs.size()); ++client) {
        const std::vector<TraceEntry> before = commandsOfClient(earlier, client);
        const std::vector<TraceEntry> now = commandsOfClient(later, client);
        const auto [old, fresh] = std::mismatch(before.begin(), before.end(), now.begin(), now.end(), isSame);
        const bool hadEnded = old == before.end();
        const bool hasEnded = fresh == now.end();
        if (!hadEnded && !hasEnded && !isSameKindOfCommand(*old, *fresh))
            return true;
        // A program that was stopped has no status, and might have gone on.
        if (hadEnded != hasEnded && (hadEnded ? earlier : later).programs[client].status)
            return true;
    }
    return false;
}

bool contradicts(const Exploration& exploration, const Order& requested, const PlayedOrder& played)
{
    if (!exploration.complete)
        return false;
    const Order order = played.order();
    for (const Exploration::TriedOrder& tried : exploration.orders) {
        if (tried.order == order ? tried.kept != played.result.kept : tried.order == requested)
            return true;
    }
    const auto isStep = [](const Turn& turn) { return turn.kind == Turn::Kind::Step; };
    return !played.result.kept && exploration.violations() == 0 && std::all_of(order.begin(), order.end(), isStep);
}

} // namespace lab::racing
