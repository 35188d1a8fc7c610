#pragma once

#include "models/teaching/goals/Line.h"

namespace lab {

/// How one line of a goal stands.
struct Judged {
    bool holds = false;
    QString given;     ///< what its step gave
    QString complaint; ///< empty if it holds
    qint64 line = 0;
};

using Judgement = std::vector<Judged>;

/// Checks the lines in order, and changes nothing: if one of them writes, all are tried on a copy of the sandbox.
Judgement judge(const Lines& goal, Scope& scope);

/// The first line that does not hold; null if all do.
const Judged* firstUnmet(const Judgement& judgement);

} // namespace lab
