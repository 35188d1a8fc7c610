#pragma once

#include "models/teaching/lessons/Attempt.h"

namespace lab {

/// A learner's answers are a script in which `## ` and a step's title stand before that step's lines.

constexpr int answersFormat = 1;

QByteArray writeAnswers(const Lesson& lesson, const Attempt& attempt);

struct Answers {
    Attempt attempt;                        ///< with each step at its end
    std::vector<std::vector<qint64>> lines; ///< of each step's moves
    QStringList problems;                   ///< with lines that belong to no step
};

Answers readAnswers(const Lesson& lesson, const QByteArrayList& lines);

} // namespace lab
