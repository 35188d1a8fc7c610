#pragma once

#include "models/teaching/goals/LessonLine.h"
#include "models/teaching/orders/PlayedOrder.h"

namespace lab::racing {

/// The goal of a race of programs. Beside commands and actions, its lines can look at the programs:
///
///     programs.succeeded => 1      how many exited with 0
///     programs.printed sold => 1   how many printed this text
///     programs.status A => 0       a program's exit status, or nil if it was stopped
///     programs.output A => sold    all that it printed, without the white space around
class ProgramGoal {
public:
    /// Parses the lines for a race of this many programs, and refuses a mistake.
    ProgramGoal(const QByteArrayList& texts, size_t programs);

    /// Returns the clients whose status must be nil. That is how a goal says that one is a worker, which never ends.
    const QSet<int>& endlessClients() const { return m_endlessClients; }
    /// Judges a finished order by the data in `scope`, which a line may change. `crashed` names the client that the
    /// race itself ended, if it did.
    RaceResult judge(const std::vector<programs::ProgramEnd>& ends, std::optional<int> crashed, Scope& scope) const;

private:
    LessonLines m_lines;
    /// The clients whose exit status a line looks at. Any other must exit with 0.
    QSet<int> m_clientsWithStatus;
    QSet<int> m_endlessClients;
};

} // namespace lab::racing
