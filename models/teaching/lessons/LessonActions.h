#pragma once

#include "models/actions/Action.h"
#include "models/teaching/lessons/Grading.h"

#include <QFile>

namespace lab {

// The actions in this file work on files and on throwaway servers. None touches the open server.

struct LessonSummary {
    QByteArray name;
    QString title;
    QByteArray pane;
    LAB_RESULT_FIELDS(name, title, pane)
};

/// The result of grading a folder of answers.
struct GradingReport {
    struct Problem {
        QString file;
        QString message;
        LAB_RESULT_FIELDS(file, message)
    };
    qint64 graded = 0; ///< The number of files.
    std::vector<Problem> problems;
    std::vector<Grade> grades;
    qint64 notRun = 0;      ///< The number of steps in all the grades that were not run.
    QStringList stepTitles; ///< The titles of the steps that are graded.
    LAB_RESULT_FIELDS(graded, problems, grades, notRun)
};

struct VerifiedLesson {
    qint64 steps = 0;
    qint64 notRun = 0; ///< The number of steps whose solution is a program that was not run.
    LAB_RESULT_FIELDS(steps, notRun)
};

/// The arguments that pick a lesson. Exactly one of `name` and `file` must be given.
struct LessonArguments {
    std::optional<QByteArray> name;
    std::optional<QByteArray> file;

    static LessonArguments from(const LessonSource& source)
    {
        return source.isFile() ? LessonArguments{.file = QFile::encodeName(source.file)}
                               : LessonArguments{.name = source.name};
    }
    Signature& declare(Signature& signature, const char* action, const QString& help)
    {
        return signature.declare(action, help, {.bulk = true, .usesScratchServer = true, .files = true})
            .optional("name", name)
            .optional("file", file);
    }
    LessonSource source() const;
};

struct ListLessons {
    void describe(Signature& signature) { signature.reads("lesson.list", Tr::tr("Lists the built-in lessons.")); }
    OneField<std::vector<LessonSummary>> run() const;
};

struct VerifyLesson {
    LessonArguments lesson;
    bool runsPrograms = false;

    void describe(Signature& signature)
    {
        lesson
            .declare(signature, "lesson.verify",
                     Tr::tr("Runs a lesson, and proves that each goal fails before its solution and holds after."))
            .optional("programs", runsPrograms);
    }
    QString title() const { return Tr::tr("Verify the lesson"); }
    VerifiedLesson run(Scope& scope) const;
};

struct ExportLesson {
    LessonArguments lesson;
    QByteArray out;

    void describe(Signature& signature)
    {
        lesson.declare(signature, "lesson.export", Tr::tr("Writes a lesson without its solutions and checks."))
            .required("out", out);
    }
    QString title() const { return Tr::tr("Export as homework"); }
    Count run() const;
};

struct GradeAnswers {
    LessonArguments lesson;
    QByteArray answers;
    QByteArray out;
    bool runsPrograms = false;

    void describe(Signature& signature)
    {
        lesson
            .declare(signature, "lesson.grade",
                     Tr::tr("Replays a folder of answers, each on a fresh sandbox, and writes the grades as CSV."))
            .required("answers", answers)
            .required("out", out)
            .optional("programs", runsPrograms);
    }
    QString title() const { return Tr::tr("Grade the answers"); }
    GradingReport run(Scope& scope) const;
};

} // namespace lab
