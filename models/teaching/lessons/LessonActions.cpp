#include "models/teaching/lessons/LessonActions.h"

#include "models/base/Bytes.h"
#include "models/base/Files.h"
#include "models/programs/launch/RunningProgram.h"
#include "models/teaching/goals/ScratchServer.h"
#include "models/teaching/lessons/Checking.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace lab {

namespace {

/// Puts the file's name before a failure of `work`, so that a lesson's line is not taken for the calling script's.
template <class Work>
auto namingFile(const LessonSource& source, Work work)
{
    try {
        return work();
    } catch (const Failure& failure) {
        if (!source.isFile() || failure.message().contains(source.file))
            throw;
        throw Failure(failure.kind(), QFileInfo(source.file).fileName() + ": " + failure.message());
    }
}

QString outputPath(const QByteArray& out, const LessonSource& source)
{
    QString path = QFile::decodeName(out);
    if (isSameFile(path, source.file))
        refuse(Tr::tr("out: %1 is the lesson itself").arg(path));
    // A file that cannot be written is refused now, and not after a class has been graded.
    if (QSaveFile trial(path); !trial.open(QIODevice::WriteOnly))
        refuse(Tr::tr("cannot write %1: %2").arg(path, trial.errorString()));
    return path;
}

/// Learners may have taken a built-in lesson in another language than the teacher's.
Lesson withTranslatedTitles(const LessonSource& source)
{
    Lesson lesson = source.load();
    if (source.isFile())
        return lesson;
    for (const Language language : languages) {
        const Lesson translation = source.load(language);
        for (size_t step = 0; step < lesson.steps.size(); ++step)
            lesson.steps[step].translatedTitles << translation.steps.at(step).title;
    }
    return lesson;
}

QByteArrayList answerFiles(const QString& folder, const LessonSource& source, const QString& out)
{
    QByteArrayList names = withNameInErrors("answers", [&] { return fileNamesIn(folder); });
    const auto leaveOut = [&](const QString& path) {
        return names.removeIf(
            [&](const QByteArray& name) { return isSameFile(folder + u'/' + QFile::decodeName(name), path); });
    };
    if (leaveOut(out) > 0 && !out.endsWith(".csv", Qt::CaseInsensitive))
        refuse(Tr::tr("out: %1 is one of the answers").arg(out));
    leaveOut(source.file);
    return names;
}

} // namespace

LessonSource LessonArguments::source() const
{
    if (name.has_value() == file.has_value())
        refuse(Tr::tr("give either the name of a built-in lesson or a file"));
    if (file && file->isEmpty())
        refuse(Tr::tr("%1: cannot be empty").arg("file"));
    return {name.value_or(""), QFile::decodeName(file.value_or(""))};
}

OneField<std::vector<LessonSummary>> ListLessons::run() const
{
    std::vector<LessonSummary> lessons;
    for (const LessonSource& source : LessonSource::builtIn()) {
        const Lesson lesson = source.load();
        lessons.push_back({source.name, lesson.title, lesson.pane});
    }
    return {"lessons", lessons};
}

VerifiedLesson VerifyLesson::run(Scope& scope) const
{
    const Lesson loaded = namingFile(lesson.source(), [&] { return lesson.source().load(); });
    const qint64 programSteps = std::ssize(loaded.programSteps());
    if (runsPrograms && programSteps > 0)
        programs::requireConfinement();
    ScratchServer scratch(scope.context.redis.cancellation());
    Scope own = scratch.scope();
    own.context.progress = scope.context.progress;
    namingFile(lesson.source(), [&] { outsideOpenServer([&] { verify(loaded, own); }); });
    if (runsPrograms)
        namingFile(lesson.source(), [&] { verifyPrograms(loaded, own.context); });
    return {std::ssize(loaded.steps), runsPrograms ? 0 : programSteps};
}

Count ExportLesson::run() const
{
    const Lesson loaded = namingFile(lesson.source(), [&] { return lesson.source().load(); });
    writeFile(outputPath(out, lesson.source()), loaded.homework.join('\n') + '\n');
    return {"steps", std::ssize(loaded.steps)};
}

GradingReport GradeAnswers::run(Scope& scope) const
{
    const Lesson loaded = namingFile(lesson.source(), [&] { return withTranslatedTitles(lesson.source()); });
    const QString path = outputPath(out, lesson.source());
    const QString folder = QFile::decodeName(answers);
    const QByteArrayList files = answerFiles(folder, lesson.source(), path);

    if (runsPrograms && !loaded.programSteps().empty())
        programs::requireConfinement();

    GradingReport report;
    for (const LessonStep& step : loaded.steps) {
        if (step.isGraded())
            report.stepTitles << step.title;
    }
    const auto beat = [&] { scope.context.progress(report.graded, files.size()); };
    for (const QByteArray& file : files) {
        beat();
        const auto read = [&] { return readAnswers(loaded, readLines(folder, file, Lesson::mostBytes), file); };
        Grade& result =
            report.grades.emplace_back(grade(loaded, read, runsPrograms ? Programs::RunConfined : Programs::LeaveAlone,
                                             scope.context.redis.cancellation(), beat));
        result.file = toText(file);
        for (const QString& problem : std::as_const(result.problems))
            report.problems.push_back({result.file, problem});
        report.notRun += result.count(Mark::NotRun);
        ++report.graded;
    }
    writeFile(path, gradesToCsv(report.stepTitles, report.grades));
    return report;
}

} // namespace lab
