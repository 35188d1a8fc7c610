#pragma once

#include "models/teaching/goals/LessonLine.h"

namespace lab {

/// How one line of a goal stands.
struct GoalLineResult {
    bool holds = false;
    QString actual;    ///< what its step gave
    QString complaint; ///< empty if it holds
    qint64 line = 0;
};

using GoalResults = std::vector<GoalLineResult>;

/// Checks the lines in order, and changes nothing: if one of them writes, all are tried on a copy of the sandbox.
GoalResults judge(const LessonLines& goal, Scope& scope);

/// The first line that does not hold; null if all do.
const GoalLineResult* firstUnmet(const GoalResults& goalResults);

} // namespace lab
