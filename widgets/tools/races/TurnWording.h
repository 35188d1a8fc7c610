#pragma once

#include "models/teaching/orders/PlayedOrder.h"

/// The words that the lanes show for a turn.
namespace lab::racing {

struct TurnWording {
    QString what;
    QString outcome;
};

/// A program's transaction is shown between its MULTI and EXEC.
TurnWording wordingOf(const PlayedTurn& taken, bool isOfProgram);

/// Returns a summary of the keys in at most `most` lines. If it has more, those that `before` lacks come first.
QStringList summaryInLines(const QString& summary, const QString& before, int most);

} // namespace lab::racing
