#pragma once

#include "models/teaching/lessons/Attempt.h"

#include <QJsonObject>

namespace lab {

/// Each lesson's attempt, in one JSON file. One of a newer format is never written; a damaged one is kept beside the
/// new one, with `.damaged` after its name.
class ProgressFile {
public:
    static constexpr int format = 1;

    /// With no path it remembers only for as long as it lives.
    explicit ProgressFile(QString path = {}) : m_path(std::move(path)) {}
    static QString standardPath();

    /// One with no steps if the lesson has never been opened.
    Attempt attemptAt(const LessonSource& source) const;
    /// Leaves the other lessons as the file has them now, as another window may have written it. Gives the path to
    /// which it has moved a damaged file.
    std::optional<QString> keep(const LessonSource& source, const Attempt& attempt);

private:
    std::optional<QJsonObject> read() const;

    QString m_path;
    QJsonObject m_inMemory;
};

} // namespace lab
