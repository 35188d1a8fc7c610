#pragma once

#include "models/teaching/lessons/Attempt.h"
#include "models/teaching/lessons/Student.h"

namespace lab {

/// The format of a learner's answers: a script in which `## ` and a step's title stand before that step's lines. Since
/// format 2, remarks before the first step name the student, and a step's program stands in a fenced block.

constexpr int answersFormat = 2;

/// Returns the file to hand in. It reads the programs that the learner has chosen, and refuses one that it cannot.
QByteArray writeAnswers(const Lesson& lesson, const Attempt& attempt, const Student& student);

/// A learner's file of answers, parsed for grading.
struct Answers {
    Attempt attempt;                        ///< The learner's moves, with each step run to its end.
    std::vector<std::vector<qint64>> lines; ///< For each step, the line numbers of its moves in the file.
    QStringList problems;                   ///< Messages about lines that belong to no step.
    Student student;
    QMap<size_t, programs::SourceFile> programs; ///< The programs, by the index of their step.
};

/// Parses a file of answers. If its name is that of a program and the lesson asks for one, it is that program.
Answers readAnswers(const Lesson& lesson, const QByteArrayList& lines, const QByteArray& fileName = {});

} // namespace lab
