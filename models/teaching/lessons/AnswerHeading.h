#pragma once

#include "models/teaching/lessons/Student.h"

#include <QByteArrayList>

namespace lab {

/// What the first lines of an answer say, in remarks such as `# Name: Ann Lee` and `// Student number: 007`.
struct AnswerHeading {
    Student student;
    QString step; ///< The title of the step that a program is for.

    /// Reads the comments in the first lines of a program, in any of the languages.
    static AnswerHeading ofProgram(const QByteArrayList& lines);
    /// Takes a line with or without a `#` before it, and returns whether it is one of a heading.
    bool take(const QByteArray& line);
};

} // namespace lab
