#pragma once

#include "models/teaching/lessons/LessonActions.h"
#include "models/teaching/lessons/LessonRun.h"

#include <QPointer>

class QMenu;

namespace lab {

class GradesDialog;
class ServerView;

/// Performs an action with files, which a lesson may not do, because it is the user who named these files.
Job* performForUser(OpenServer& server, Invocation invocation, Origin origin = Origin::Gesture);

/// The File menu's entries for verifying the open lesson, and for handing out, handing in and grading it.
class HomeworkCommands : public QObject {
    Q_OBJECT

public:
    /// `run` is null outside of a lesson, and the entries are then disabled.
    HomeworkCommands(QMenu& menu, ServerView& serverView, LessonRun* run);

private:
    /// Asks whether to run programs, if the lesson has a step that asks for one, and passes the answer on.
    void askAboutPrograms(const QString& question, const QString& choice, const QString& verb,
                          const std::function<void(bool runsPrograms)>& then);
    void verify();
    void exportHomework();
    void askForStudent();
    void exportAnswers(const Student& student, const QString& path);
    void reportAnswers(const QByteArray& text, const QString& path);
    void grade();
    void gradeInto(const QString& folder, const QString& path);
    void showGrades(const GradingReport& report, const QString& path);
    void reopenGrades();
    /// Returns a file name to suggest, which is the lesson's name followed by `ending`.
    QString suggestion(const QString& ending) const;

    ServerView& m_serverView;
    LessonRun* m_run;
    QAction* m_reopenGrades = nullptr;
    QPointer<GradesDialog> m_grades;
};

} // namespace lab
