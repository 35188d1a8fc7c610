#include "models/teaching/programraces/ProgramRace.h"

#include "models/teaching/orders/PlayedOrder.h"
#include "models/teaching/orders/RaceLines.h"
#include "models/teaching/programraces/ProgramGoal.h"

namespace lab::racing {

void ProgramRace::check() const
{
    constexpr qint64 longestTimeout = 3600;
    parseRaceLines(Tr::tr("Set-up"), setup);
    if (programs.empty() || programs.size() > mostPrograms)
        refuse(Tr::tr("A race takes up to %1 programs.").arg(mostPrograms));
    for (size_t index = 0; index < programs.size(); ++index) {
        if (programs[index].command.trimmed().isEmpty())
            refuse(Tr::tr("Client %1 has no command line.").arg(letterOf(static_cast<int>(index))));
    }
    [[maybe_unused]] const ProgramGoal parsed(goal, programs.size());
    requireWithin("timeout", timeout, 1, longestTimeout);
}

} // namespace lab::racing
