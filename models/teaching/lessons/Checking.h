#pragma once

#include "models/teaching/lessons/Lesson.h"

namespace lab {

struct Grade {
    std::vector<bool> passed; ///< One entry for each step that has a goal.
    QStringList problems;
};

/// Replays one file of answers on a fresh sandbox, and checks each goal. Whatever is wrong with the file, or with
/// reading it, is among the problems that it returns.
Grade grade(const Lesson& lesson, const std::function<QByteArrayList()>& read, const Cancellation& cancellation);

/// Runs a lesson from its start, solutions and all, on the empty sandbox of `scope`. It fails, naming the line, unless
/// every line gives what it should, and each goal fails before its solution and holds after.
void verify(const Lesson& lesson, Scope& scope);

} // namespace lab
