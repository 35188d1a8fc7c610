#pragma once

#include "models/teaching/lessons/Lesson.h"

namespace lab {

/// Refuses a mistake with its line.
Lesson parseLesson(const QByteArrayList& lines);

/// The title, if the line is a `##` heading.
std::optional<QString> stepTitleIn(const QByteArray& line);

} // namespace lab
