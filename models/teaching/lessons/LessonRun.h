#pragma once

#include "models/server/OpenServer.h"
#include "models/teaching/goals/Goals.h"
#include "models/teaching/lessons/Answers.h"
#include "models/teaching/lessons/ProgressFile.h"
#include "models/teaching/lessons/Replay.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace lab {

/// A lesson that is being taken: its confined sandbox, where the learner is, and whether the goal holds. It reloads its
/// file when that changes, and saves its progress. It lives on the GUI thread, and no call waits.
class LessonRun : public QObject {
    Q_OBJECT

public:
    /// Loads the lesson and starts its sandbox. It refuses a lesson that cannot be read.
    LessonRun(LessonSource source, ProgressFile& progress);
    ~LessonRun() override;

    OpenServer& server() { return m_server; }
    const LessonSource& source() const { return m_source; }
    const Lesson& lesson() const { return m_lesson; }
    const Attempt& attempt() const { return m_attempt; }
    const LessonStep& step() const { return m_lesson.steps[m_attempt.step]; }
    const ReplayPosition& reached() const { return m_reached; }
    /// Returns whether all `run` lines of the step have run, so that it is the learner's turn.
    bool hasRunAll() const { return m_reached.at.line == step().runLines().size(); }
    /// Returns a result for each line of the goal, or none until the goal has been checked. If the lines hold and one
    /// of the step's checks does not, that is one more result.
    const GoalResults& goalResults() const { return m_goalResults; }
    /// Returns whether a program has written since the last replay. The goal is then judged without those writes.
    bool hasProgramWritten() const { return m_hasProgramWritten; }
    /// Returns what is wrong with the file, the sandbox or the saved progress, or empty if nothing is.
    QString problem() const { return m_fileProblem.isEmpty() ? m_problem : m_fileProblem; }
    bool isReplaying() const { return m_isReplaying; }
    bool isBusy() const { return m_seeking || m_isCheckingGoal || !m_queuedChanges.empty(); }

    void nextCommand();
    void previousCommand();
    /// Runs to the end of the present `run` block.
    void runBlock();
    void goTo(size_t step);
    /// Goes forward or back by some steps, counted from the step that is open once the queued changes are made.
    void turnBy(int steps);
    /// Forgets the learner's moves in this step, and replays it.
    void tryAgain();
    void startOver();
    /// Forgets the last move of this step for each of these lines.
    void forget(const QByteArrayList& lines);
    /// Forgets the learner's own moves, and then emits solutionDue().
    void runSolution();
    /// Loads the lesson again, in the current language. A file with a mistake leaves the lesson as it was.
    void reload();

    /// Keeps the program of this step with the progress. The step is solved if it has passed.
    void keepProgram(const ChosenProgram& program);
    Student student() const { return m_progress.student(); }
    void keepStudent(const Student& student);

signals:
    void changed();
    /// Emitted when a step has opened, and when the same step has been replayed from its start.
    void stepOpened();
    /// Emitted when the data has been taken back to an earlier moment of the same step.
    void rewound();
    /// Emitted with the solution's lines, to be run as if typed, so that they are seen and can be undone.
    void solutionDue(const QByteArrayList& lines);

private:
    /// What a queued change leads to: another moment of the step, a step opened anew, or the start of its solution.
    enum class Arrival { WithinStep, NewStep, ForSolution };
    /// A change to the attempt, which is made and replayed once all changes before it have been.
    using QueuedChange = std::pair<Arrival, std::function<void()>>;

    StepWork& work() { return m_attempt.steps[m_attempt.step]; }
    void enqueue(Arrival arrival, const std::function<void()>& change);
    void proceed();
    /// Starts the job that replays the sandbox to the attempt's moment.
    void seek();
    void finishSeek(const Outcome& outcome);
    void showNewCommands(const ReplayPosition& reached);
    void recordMove(const UserStep& move);
    void noteProgramWrite();
    void checkGoal();
    void takeGoalResults(const Outcome& outcome);
    void watchFile();
    void saveProgress();
    /// Runs `keep`, which writes the file of progress, and tells the user if that goes wrong.
    void writeProgress(const std::function<std::optional<QString>()>& keep);

    LessonSource m_source;
    ProgressFile& m_progress;
    Lesson m_lesson = m_source.load();
    Attempt m_attempt = m_progress.attemptAt(m_source).fittedTo(m_lesson);
    std::shared_ptr<Replay> m_replay = std::make_shared<Replay>(m_lesson);
    ReplayPosition m_reached;
    GoalResults m_goalResults;
    QString m_fileProblem; ///< Why the file was not reloaded. It stays until a reload succeeds.
    QString m_problem;     ///< Any other problem. It stays until the next queued change is made.

    std::deque<QueuedChange> m_queuedChanges;
    Arrival m_arrival = Arrival::NewStep;
    bool m_seeking = false;
    bool m_waitsForServer = false;
    bool m_isReplaying = false;
    QDeadlineTimer m_retryDeadline{Lesson::longestRun};
    bool m_mustRestart = false;
    bool m_hasRestarted = false; ///< Whether this change has already restarted a server that did not answer.
    bool m_isCheckingGoal = false;
    bool m_goalIsDue = false;   ///< Whether the goal must be checked again after the running check.
    bool m_hasMoved = false;    ///< Whether the learner has made a move since the goal was last checked.
    bool m_goalIsStuck = false; ///< Whether a check of the goal failed, which suspends checks until the next seek.

    bool m_hasProgramWritten = false;

    QFileSystemWatcher m_watcher;
    QTimer m_reloadTimer;
    QDateTime m_modified;
    QTimer m_saveTimer;
    OpenServer m_server{{.isConfined = true}, defaultSettings()};
};

} // namespace lab
