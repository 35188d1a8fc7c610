#pragma once

#include "models/teaching/goals/LessonLine.h"

/// The parts of a user's race that are lines of a script.
namespace lab::racing {

/// Parses the lines of one part, such as "Set-up", and refuses a mistake with that name and its line number.
LessonLines parseRaceLines(const QString& part, const QByteArrayList& texts);
/// Parses the lines of a goal in the same way, and refuses a goal that has none.
LessonLines parseRaceGoal(const QByteArrayList& texts);

/// Runs lines until one does not give what it expects. If that one failed, its failure is thrown.
void runRaceLines(const LessonLines& lines, Scope& scope);
/// Runs the lines of a set-up, each of which must give what it expects, and ends any transaction that they leave open.
void runRaceSetup(const LessonLines& lines, Scope& scope);

} // namespace lab::racing
