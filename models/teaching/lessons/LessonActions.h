#pragma once

#include "models/actions/Action.h"
#include "models/teaching/lessons/Lesson.h"

namespace lab {

/// None of these touches the current server.

struct LessonList {
    struct Entry {
        QByteArray name;
        QString title;
        QByteArray pane;
    };
    std::vector<Entry> lessons;
};

struct Graded {
    struct Problem {
        QString file;
        QString message;
    };
    qint64 files = 0;
    std::vector<Problem> problems;
};

QJsonValue toJson(const LessonList& list);
QJsonValue toJson(const Graded& graded);

/// The arguments that say which lesson: one of the two.
struct OfLesson {
    std::optional<QByteArray> name;
    std::optional<QByteArray> file;

    static OfLesson from(const LessonSource& source);
    Signature& declare(Signature& signature, const char* action, const QString& help);
    LessonSource source() const;
};

struct ListLessons {
    void describe(Signature& signature);
    LessonList run(Scope& scope) const;
};

struct VerifyLesson {
    OfLesson lesson;

    void describe(Signature& signature);
    QString title() const { return Tr::tr("Verify the lesson"); }
    Count run(Scope& scope) const;
};

struct ExportLesson {
    OfLesson lesson;
    QByteArray out;

    void describe(Signature& signature);
    QString title() const { return Tr::tr("Export as homework"); }
    Count run(Scope& scope) const;
};

struct GradeAnswers {
    OfLesson lesson;
    QByteArray answers;
    QByteArray out;

    void describe(Signature& signature);
    QString title() const { return Tr::tr("Grade the answers"); }
    Graded run(Scope& scope) const;
};

} // namespace lab
