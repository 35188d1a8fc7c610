#pragma once

#include "models/teaching/lessons/Lesson.h"

namespace lab {

/// Where a link such as `lesson:cache` or `lesson:programs#6` leads. A step's number is the same in every language.
struct LessonLink {
    LessonSource source;
    std::optional<size_t> step; ///< The index of the step, if the link names one.

    /// Parses what follows `lesson:`, and refuses a step that the lesson does not have.
    static LessonLink parse(const QByteArray& target);
};

} // namespace lab
