#pragma once

#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/teaching/lessons/Attempt.h"
#include "models/teaching/snapshots/Snapshot.h"

#include <map>

namespace lab {

/// What a `run` line has done.
struct ExecutedLine {
    /// One for each command, pipeline or batch that it has sent.
    std::vector<Trace> sent;
    std::optional<StepOutcome> outcome; ///< nothing while it is held before its next command
};

/// Where a Replay has got to.
struct ReplayPosition {
    Moment at;
    std::vector<ExecutedLine> lines;   ///< those of the step that have begun
    Trace setup;                       ///< of the step's last setup line that wrote
    QStringList problems;              ///< with the step's setup
    QMap<size_t, QString> failedMoves; ///< by their place among the step's, of those that were played just now
};

/// Brings a lesson's sandbox to any moment of an attempt: it restores the last snapshot before that moment, and plays
/// on from there with the recorded clock and random numbers. It is used by one job at a time.
class Replay {
public:
    explicit Replay(Lesson lesson) : m_lesson(std::move(lesson)) {}

    /// To the attempt's step, and that step's moment. Pictures witness what happens from `eventsFrom` on.
    /// If a line has to be stopped or brings the server down, this fails with Overdue, and from then on leaves it out.
    ReplayPosition seek(Scope& scope, const Attempt& attempt, std::optional<Moment> eventsFrom);

private:
    /// A step, and a `run` line of it.
    using LineAddress = std::pair<size_t, size_t>;

    /// The state just before a spot.
    struct Checkpoint {
        Snapshot data;
        Settings settings;
    };

    struct SeekContext;

    void forgetWhatChanged(const Attempt& attempt);
    void save(SeekContext& seeking, LineAddress address);
    ReplayInputs inputsFor(const Attempt& attempt, size_t step, size_t ordinal) const;
    void setUp(SeekContext& seeking, size_t step);
    /// Gives whether the line came to its end, or was held at `stop`.
    bool play(SeekContext& seeking, LineAddress address, const LessonLine& line, std::optional<size_t> stop);
    void playMoves(SeekContext& seeking, LineAddress address, size_t first, size_t last);
    StepOutcome runGuarded(SeekContext& seeking, const QByteArray& name, const std::function<StepOutcome()>& run);

    Lesson m_lesson;
    const Checkpoint m_empty{{}, defaultSettings()};
    std::map<LineAddress, Checkpoint> m_checkpoints;
    std::map<LineAddress, ExecutedLine> m_executed;
    std::map<size_t, ReplayPosition> m_openings;  ///< by step
    std::map<LineAddress, ReplayInputs> m_inputs; ///< here a spot counts the lines of the setup too
    QHash<QByteArray, QString> m_stopped;         ///< why, by the line's text
    std::vector<StepWork> m_played;
};

} // namespace lab
