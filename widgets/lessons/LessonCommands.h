#pragma once

#include "models/teaching/lessons/LessonRun.h"

class QMenu;

namespace lab {

class ServerView;
class RecordDialog;

/// The File menu's entries for taking and writing lessons, and those of HomeworkCommands.
class LessonCommands : public QObject {
    Q_OBJECT

public:
    /// `run` is null outside of a lesson.
    LessonCommands(QMenu& menu, ServerView& serverView, LessonRun* run, const ProgressFile& progress);

signals:
    void lessonChosen(const lab::LessonSource& source);

private:
    void listLessons(QMenu& menu);
    void rememberUserStep(const UserStep& move);
    void record();
    void recordInto(RecordDialog* dialog, const QString& path, bool isNew);

    ServerView& m_serverView;
    LessonRun* m_run;
    const ProgressFile& m_progress;
    QByteArrayList m_moves; ///< The user's last few script lines since the lesson's step opened or one was recorded.
};

} // namespace lab
