#include "widgets/lessons/HomeworkCommands.h"

#include "models/base/Bytes.h"
#include "models/base/Files.h"
#include "models/programs/launch/LauncherProtocol.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/FileDialogs.h"
#include "widgets/controls/Prompt.h"
#include "widgets/lessons/GradesDialog.h"
#include "widgets/shell/ServerView.h"
#include "widgets/shell/TopBar.h"
#include "widgets/tools/races/RaceOrigin.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QRegularExpression>

namespace lab {

namespace {

/// Returns an ending such as `-answers-007-Ann-Lee.txt`. Only letters and digits are kept, so it is safe on any system.
QString answersEndingFor(const Student& student)
{
    static const QRegularExpression others(R"([^\p{L}\p{M}\p{N}]+)");
    static const QRegularExpression start(R"(\A.{0,47}[^-])");
    QString words = "-answers " + student.number + u' ' + student.name;
    return start.match(words.replace(others, "-")).captured() + ".txt";
}

} // namespace

Job* performForUser(OpenServer& server, Invocation invocation, Origin origin)
{
    invocation.effects.files = false;
    return server.perform(invocation, origin);
}

HomeworkCommands::HomeworkCommands(QMenu& menu, ServerView& serverView, LessonRun* run)
    : QObject(&serverView), m_serverView(serverView), m_run(run)
{
    for (QAction* action : {menu.addAction(tr("Verify this lesson"), this, &HomeworkCommands::verify),
                            menu.addAction(tr("Export as homework…"), this, &HomeworkCommands::exportHomework),
                            menu.addAction(tr("Export my answers…"), this, &HomeworkCommands::askForStudent),
                            menu.addAction(tr("Grade answers…"), this, &HomeworkCommands::grade)})
        action->setEnabled(run != nullptr);
    m_reopenGrades = menu.addAction(tr("Show the grades"), this, &HomeworkCommands::reopenGrades);
    m_reopenGrades->setVisible(false);
}

void HomeworkCommands::askAboutPrograms(const QString& question, const QString& choice, const QString& verb,
                                        const std::function<void(bool runsPrograms)>& then)
{
    if (m_run->lesson().programSteps().empty()) {
        then(false);
        return;
    }
    const QString consequence =
        tr("Each program is run many times, confined by bubblewrap. It sees the system's programs and a throwaway "
           "Redis, but no network, no home folder, no lesson and no other answer. It is stopped at %1 MB of memory, "
           "at %2 processes and threads, or after %3 seconds in all.")
            .arg(grouped(programs::launcher::mostMegabytes), grouped(programs::launcher::mostThreads),
                 grouped(longestProgramCheck.count()));
    auto* runs = withName("runPrograms", new QCheckBox(choice));
    auto* dialog = new Confirmation(&m_serverView, {question, consequence, verb}, runs);
    connect(dialog, &QDialog::accepted, this, [runs, then] { then(runs->isChecked()); });
    dialog->open();
}

void HomeworkCommands::verify()
{
    const auto report = [this](const VerifiedLesson& verified) {
        m_serverView.server().remark(
            verified.notRun > 0
                ? tr("No mistake was found, but the solutions that are programs were not run.")
                : counted(verified.steps, tr("The lesson's one step is sound."),
                          tr("All %1 steps are sound: each goal fails before its solution, and holds after.")));
    };
    askAboutPrograms(tr("Some solutions of this lesson are programs"), tr("Run these programs, confined"), tr("Verify"),
                     [this, report](bool runsPrograms) {
                         const VerifyLesson action{LessonArguments::from(m_run->source()), runsPrograms};
                         whenDone<VerifiedLesson>(performForUser(m_serverView.server(), lab::invoke(action)), this,
                                                  report);
                     });
}

void HomeworkCommands::exportHomework()
{
    askFileToSave(&m_serverView, tr("Export as homework"), suggestion("-homework.md"), [this](const QString& path) {
        const ExportLesson action{LessonArguments::from(m_run->source()), QFile::encodeName(path)};
        onSuccess(performForUser(m_serverView.server(), lab::invoke(action)), this, [this, path] {
            m_serverView.server().remark(tr("%1 has the lesson without its solutions and checks.").arg(path));
        });
    });
}

void HomeworkCommands::askForStudent()
{
    const Student last = m_run->student();
    const auto submit = [this](const QByteArrayList& values) -> Job* {
        const Student student{QString::fromUtf8(values[0]).trimmed(), QString::fromUtf8(values[1]).trimmed()};
        m_run->keepStudent(student);
        askFileToSave(&m_serverView, tr("Export my answers"), suggestion(answersEndingFor(student)),
                      [this, student](const QString& path) { exportAnswers(student, path); });
        return nullptr;
    };
    Prompt::openBelow(m_serverView.topBar().fileButton(),
                      {tr("Who hands these answers in?"),
                       {{tr("Name"), toText(last.name.toUtf8())}, {tr("Student number"), toText(last.number.toUtf8())}},
                       tr("Export…"),
                       submit});
}

void HomeworkCommands::exportAnswers(const Student& student, const QString& path)
{
    try {
        if (isSameFile(path, m_run->source().file))
            refuse(tr("%1 is the lesson itself.").arg(path));
        for (const StepWork& work : m_run->attempt().steps) {
            if (isSameFile(path, work.program.path))
                refuse(tr("%1 is your program. Give the answers another name.").arg(path));
        }
        const QByteArray text = writeAnswers(m_run->lesson(), m_run->attempt(), student);
        if (text.size() > Lesson::mostBytes)
            refuse(tr("Your answers are larger than %1, and could not be graded.").arg(sizeText(Lesson::mostBytes)));
        writeFile(path, text);
        reportAnswers(text, path);
    } catch (const Failure& failure) {
        m_serverView.server().report(failure);
    }
}

/// Announces the file with the grade that it will get, as a change to an earlier step may have spoilt a later one. No
/// program is run for that: one counts if its text is the one that passed.
void HomeworkCommands::reportAnswers(const QByteArray& text, const QString& path)
{
    const auto work = [lesson = m_run->lesson(), attempt = m_run->attempt(), text](Scope& scope) {
        const Answers answers = readAnswers(lesson, text.split('\n'));
        const auto read = [&] { return Answers(answers); };
        qint64 met = lab::grade(lesson, read, Programs::LeaveAlone, scope.context.redis.cancellation()).total();
        for (auto each = answers.programs.begin(); each != answers.programs.end(); ++each)
            met += digestOf(lesson.steps[each.key()], *each) == attempt.steps[each.key()].program.passedDigest ? 1 : 0;
        return met;
    };
    const Job* job = m_serverView.server().read(JobQueue::Scratch, tr("Grade the answers"), work);
    connect(job, &Job::finished, this, [this, path, goals = m_run->lesson().goalCount()](const Outcome& outcome) {
        if (outcome.failure || goals == 0) {
            m_serverView.page().announce(tr("Your answers are in %1.").arg(path), Tone::Accent);
            return;
        }
        const auto met = std::any_cast<qint64>(outcome.value);
        m_serverView.page().announce(
            tr("Your answers are in %1. They meet %2 of %3 goals.").arg(path, grouped(met), grouped(goals)),
            met == goals ? Tone::Accent : Tone::Warning);
    });
}

void HomeworkCommands::grade()
{
    askFolder(&m_serverView, tr("Choose the folder of answers"), [this](const QString& folder) {
        askFileToSave(&m_serverView, tr("Save the grades"), suggestion("-grades.csv"),
                      [this, folder](const QString& path) { gradeInto(folder, path); });
    });
}

void HomeworkCommands::gradeInto(const QString& folder, const QString& path)
{
    askAboutPrograms(tr("This lesson asks for programs"), tr("Run the programs in this folder, confined"), tr("Grade"),
                     [this, folder, path](bool runsPrograms) {
                         const GradeAnswers action{LessonArguments::from(m_run->source()), QFile::encodeName(folder),
                                                   QFile::encodeName(path), runsPrograms};
                         whenDone<GradingReport>(
                             performForUser(m_serverView.server(), lab::invoke(action)), this,
                             [this, path](const GradingReport& report) { showGrades(report, path); });
                     });
}

void HomeworkCommands::showGrades(const GradingReport& report, const QString& path)
{
    delete m_grades;
    m_grades = new GradesDialog(report, path, &m_serverView);
    connect(m_grades, &GradesDialog::orderChosen, this, [this](const FailingOrder& order, const QString& student) {
        const auto goBack = [grades = QPointer<QDialog>(m_grades)] {
            if (grades)
                grades->open();
        };
        const QString story = tr("%1 handed this program in. It runs confined, without your files or a network.");
        m_serverView.openRace(order.race, order.played,
                              {.story = story.arg(student.left(80)), .wayBack = {tr("Back to the grades"), goBack}});
    });
    m_reopenGrades->setVisible(true);
    reopenGrades();
}

void HomeworkCommands::reopenGrades()
{
    m_grades->open();
}

QString HomeworkCommands::suggestion(const QString& ending) const
{
    const LessonSource& source = m_run->source();
    const QFileInfo file(source.file);
    return (source.isFile() ? file.path() + u'/' + file.completeBaseName() : QString::fromUtf8(source.name)) + ending;
}

} // namespace lab
