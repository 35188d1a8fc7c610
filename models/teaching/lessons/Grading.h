#pragma once

#include "models/teaching/lessons/Lesson.h"

namespace lab {

struct Grade {
    std::vector<bool> passed; ///< for each step that has a goal
    QStringList problems;
};

/// Replays one file of answers on a fresh sandbox. Whatever is wrong with the file, or with reading it, is among the
/// problems.
Grade grade(const Lesson& lesson, const std::function<QByteArrayList()>& read, const Cancellation& cancellation);

} // namespace lab
