#pragma once

#include "models/teaching/lessons/Lesson.h"

namespace lab {

/// Parses a lesson's Markdown, and refuses a mistake with its line number.
Lesson parseLesson(const QByteArrayList& lines);

/// Returns the title if the line is a `##` heading.
std::optional<QString> stepTitleIn(const QByteArray& line);

} // namespace lab
