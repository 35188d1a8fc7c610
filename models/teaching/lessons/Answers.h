#pragma once

#include "models/teaching/lessons/Attempt.h"

namespace lab {

/// The format of a learner's answers: a script in which `## ` and a step's title stand before that step's lines.

constexpr int answersFormat = 1;

QByteArray writeAnswers(const Lesson& lesson, const Attempt& attempt);

/// A learner's file of answers, parsed for grading.
struct Answers {
    Attempt attempt;                        ///< The learner's moves, with each step run to its end.
    std::vector<std::vector<qint64>> lines; ///< For each step, the line numbers of its moves in the file.
    QStringList problems;                   ///< Messages about lines that belong to no step.
};

Answers readAnswers(const Lesson& lesson, const QByteArrayList& lines);

} // namespace lab
