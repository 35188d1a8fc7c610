#pragma once

#include "models/tools/console/CommandTable.h"

namespace lab::console {

/// A word that may stand at the caret.
struct Completion {
    QString text;
    QString subject; ///< The command or action that it names, for summaryOf(); empty for an option.
};

/// Help with the step that is being typed.
struct Advice {
    QString usage;
    QList<Span> next; ///< The parts of `usage` that fit at the caret.
    QString summary;
    QList<Completion> completions;
};

Advice adviceAt(const Caret& caret, CommandTable& table);

/// Returns one line about a command or an action.
QString summaryOf(const QString& subject, CommandTable& table);

QStringList actionsStartingWith(const QString& start);

} // namespace lab::console
