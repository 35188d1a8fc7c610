#include "widgets/lessons/LessonCommands.h"

#include "models/base/Files.h"
#include "models/teaching/lessons/Checking.h"
#include "models/teaching/lessons/LessonActions.h"
#include "models/teaching/lessons/RecordStep.h"
#include "widgets/controls/FileDialogs.h"
#include "widgets/lessons/RecordDialog.h"
#include "widgets/shell/ServerView.h"
#include "widgets/theme/Paint.h"

#include <QFileInfo>
#include <QMenu>

namespace lab {

LessonCommands::LessonCommands(QMenu& menu, ServerView& serverView, LessonRun* run, const ProgressFile& progress)
    : QObject(&serverView), m_serverView(serverView), m_run(run), m_progress(progress)
{
    QMenu* lessons = menu.addMenu(tr("Lessons"));
    connect(lessons, &QMenu::aboutToShow, this, [this, lessons] { listLessons(*lessons); });
    QAction* open = menu.addAction(tr("Open a lesson…"), this, [this] {
        askFileToOpen(&m_serverView, tr("Open a lesson"), tr("Lessons (*.md *.markdown *.txt);;All files (*)"),
                      [this](const QString& path) {
                          emit lessonChosen({{}, path});
                      });
    });
    open->setShortcut(QKeySequence::Open);
    serverView.addAction(open);
    menu.addAction(tr("Record a step…"), this, &LessonCommands::record);
    menu.addSeparator();
    for (QAction* action : {menu.addAction(tr("Verify this lesson"), this, &LessonCommands::verify),
                            menu.addAction(tr("Export as homework…"), this, &LessonCommands::exportHomework),
                            menu.addAction(tr("Export my answers…"), this, &LessonCommands::exportAnswers),
                            menu.addAction(tr("Grade answers…"), this, &LessonCommands::grade)})
        action->setEnabled(run != nullptr);

    connect(&serverView.server(), &OpenServer::userStepTaken, this, &LessonCommands::rememberUserStep);
    if (run != nullptr)
        connect(run, &LessonRun::stepOpened, this, [this] { m_moves.clear(); });
}

void LessonCommands::listLessons(QMenu& menu)
{
    menu.clear();
    for (const LessonSource& source : LessonSource::builtIn()) {
        const Lesson lesson = source.load();
        const Attempt attempt =
            m_run != nullptr && m_run->source() == source ? m_run->attempt() : m_progress.attemptAt(source);
        const qint64 goals = lesson.goalCount();
        const qint64 solved =
            std::count_if(attempt.steps.begin(), attempt.steps.end(), [](const StepWork& work) { return work.solved; });
        const QString progress =
            attempt.steps.empty() ? QString() : u'\t' + tr("%1 of %2 goals").arg(solved).arg(goals);
        menu.addAction(solved == goals ? icon("check") : QIcon(), withoutMnemonic(lesson.title) + progress, this,
                       [this, source] { emit lessonChosen(source); });
    }
}

void LessonCommands::rememberUserStep(const UserStep& move)
{
    constexpr qsizetype mostMoves = 30;
    const LessonLines solution = m_run != nullptr ? m_run->step().solution : LessonLines();
    if (std::none_of(solution.begin(), solution.end(), [&](const LessonLine& line) { return line.step == move.line; }))
        m_moves = m_moves.mid(std::max<qsizetype>(0, m_moves.size() + 1 - mostMoves)) << move.line;
}

void LessonCommands::record()
{
    const bool addsToLesson = m_run != nullptr && m_run->source().isFile();
    auto* dialog = new RecordDialog(m_moves, addsToLesson, &m_serverView);
    if (addsToLesson && m_run->attempt().step + 1 < m_run->lesson().steps.size())
        dialog->warn(tr(
            "This is not the last step. The new one goes at the end, so its goal is worked out from the data there."));
    connect(dialog, &RecordDialog::submitted, this, [this, dialog, addsToLesson] {
        if (addsToLesson)
            recordInto(dialog, m_run->source().file, false);
        else
            askFileToSave(dialog, tr("Save the new lesson"), "lesson.md",
                          [this, dialog](const QString& path) { recordInto(dialog, path, true); });
    });
    dialog->open();
}

void LessonCommands::recordInto(RecordDialog* dialog, const QString& path, bool isNew)
{
    const RecordStep action{QFile::encodeName(path), dialog->heading(), dialog->lines(),
                            isNew ? std::optional(m_serverView.state().pane) : std::nullopt, isNew};
    const Job* job = performForUser(lab::invoke(action), Origin::Form);
    dialog->await(job);
    onSuccess(job, this, [this, path, isNew, lines = action.lines] {
        if (isNew) {
            emit lessonChosen({{}, path});
            return;
        }
        m_run->forget(lines); // The moves now belong to the new step.
        m_run->reload();
        m_run->goTo(std::numeric_limits<size_t>::max());
    });
}

void LessonCommands::verify()
{
    whenDone<Count>(performForUser(lab::invoke(VerifyLesson{LessonArguments::from(m_run->source())})), this,
                    [this](const Count& steps) {
                        m_serverView.server().remark(counted(
                            steps.value, tr("The lesson's one step is sound."),
                            tr("All %1 steps are sound: each goal fails before its solution, and holds after.")));
                    });
}

void LessonCommands::exportHomework()
{
    askFileToSave(&m_serverView, tr("Export as homework"), suggestion("-homework.md"), [this](const QString& path) {
        onSuccess(
            performForUser(lab::invoke(ExportLesson{LessonArguments::from(m_run->source()), QFile::encodeName(path)})),
            this,
            [this, path] { m_serverView.server().remark(tr("%1 has the lesson without its solutions.").arg(path)); });
    });
}

void LessonCommands::exportAnswers()
{
    askFileToSave(&m_serverView, tr("Export my answers"), suggestion("-answers.txt"), [this](const QString& path) {
        try {
            if (isSameFile(path, m_run->source().file))
                refuse(tr("%1 is the lesson itself.").arg(path));
            writeFile(path, m_run->answers());
            reportAnswers(path);
        } catch (const Failure& failure) {
            m_serverView.server().report(failure);
        }
    });
}

/// Announces the file with the grade that it will get, as a change to an earlier step may have spoilt a later one.
void LessonCommands::reportAnswers(const QString& path)
{
    const auto work = [lesson = m_run->lesson(), answers = m_run->answers()](Scope& scope) {
        const auto read = [&] { return answers.split('\n'); };
        return lab::grade(lesson, read, scope.context.redis.cancellation());
    };
    const Job* job = m_serverView.server().read(JobQueue::Scratch, tr("Grade the answers"), work);
    connect(job, &Job::finished, this, [this, path](const Outcome& outcome) {
        const std::vector<bool> passed =
            outcome.failure ? std::vector<bool>() : std::any_cast<const Grade&>(outcome.value).passed;
        const qint64 met = std::count(passed.begin(), passed.end(), true);
        const QString text = passed.empty() ? tr("Your answers are in %1.").arg(path)
                                            : tr("Your answers are in %1. They meet %2 of %3 goals.")
                                                  .arg(path, grouped(met), grouped(std::ssize(passed)));
        m_serverView.page().announce(text, met == std::ssize(passed) ? Tone::Accent : Tone::Warning);
    });
}

void LessonCommands::grade()
{
    askFolder(&m_serverView, tr("Choose the folder of answers"), [this](const QString& folder) {
        askFileToSave(&m_serverView, tr("Save the grades"), suggestion("-grades.csv"),
                      [this, folder](const QString& path) { gradeInto(folder, path); });
    });
}

void LessonCommands::gradeInto(const QString& folder, const QString& path)
{
    const GradeAnswers action{LessonArguments::from(m_run->source()), QFile::encodeName(folder),
                              QFile::encodeName(path)};
    whenDone<GradingReport>(performForUser(lab::invoke(action)), this, [this, path](const GradingReport& report) {
        QStringList problems;
        for (const GradingReport::Problem& problem : report.problems)
            problems << problem.file + ": " + problem.message;
        OpenServer& server = m_serverView.server();
        server.trace().append({.title = GradeAnswers().title()}, TraceModel::Visibility::Shown, problems);
        const QString done = counted(report.graded, tr("One file is graded in %2."), tr("%1 files are graded in %2."))
                                 .replace("%2", path);
        server.remark(problems.isEmpty() ? done : tr("%1 The commands panel lists the lines that failed.").arg(done));
    });
}

/// Performs an action with files, which a lesson may not do, because it is the user who named these files.
Job* LessonCommands::performForUser(Invocation invocation, Origin origin)
{
    invocation.effects.files = false;
    return m_serverView.server().perform(invocation, origin);
}

QString LessonCommands::suggestion(const char* ending) const
{
    const LessonSource& source = m_run->source();
    const QFileInfo file(source.file);
    return (source.isFile() ? file.path() + u'/' + file.completeBaseName() : QString::fromUtf8(source.name)) + ending;
}

} // namespace lab
