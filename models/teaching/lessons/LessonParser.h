#pragma once

#include "models/teaching/lessons/Lesson.h"

namespace lab {

/// Parses a lesson's Markdown, and refuses a mistake with its line number. `folder` is the one that the file is in.
Lesson parseLesson(const QByteArrayList& lines, const QString& folder = {});

/// Returns the title if the line is a `##` heading.
std::optional<QString> stepTitleIn(const QByteArray& line);

} // namespace lab
