#pragma once

#include "models/teaching/lessons/Attempt.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/teaching/snapshots/Snapshot.h"

#include <map>

namespace lab {

/// What a `run` line has done.
struct Ran {
    /// One for each command, pipeline or batch that it has sent.
    std::vector<Trace> sent;
    std::optional<Given> given; ///< nothing while it is held before its next command
};

/// Where a Replay has got to.
struct Reached {
    Moment at;
    std::vector<Ran> lines;            ///< those of the step that have begun
    Trace setup;                       ///< of the step's last setup line that wrote
    QStringList problems;              ///< with the step's setup
    QMap<size_t, QString> failedMoves; ///< by their place among the step's, of those that were played just now
};

/// Brings a lesson's sandbox to any moment of an attempt: it restores the last snapshot before that moment, and plays
/// on from there with the recorded clock and random numbers. It is used by one job at a time.
class Replay {
public:
    explicit Replay(Lesson lesson) : m_lesson(std::move(lesson)) {}

    /// To the attempt's step, and that step's moment. Pictures witness what happens from `news` on.
    /// If a line has to be stopped or brings the server down, this fails with Overdue, and from then on leaves it out.
    Reached seek(Scope& scope, const Attempt& attempt, std::optional<Moment> news);

private:
    /// A step, and a `run` line of it.
    using Spot = std::pair<size_t, size_t>;

    /// The state just before a spot.
    struct Saved {
        Snapshot data;
        Settings settings;
    };

    struct Journey;

    void forgetWhatChanged(const Attempt& attempt);
    void save(Journey& journey, Spot spot);
    ReplayInputs inputsFor(const Attempt& attempt, size_t step, size_t ordinal) const;
    void setUp(Journey& journey, size_t step);
    /// Gives whether the line came to its end, or was held at `stop`.
    bool play(Journey& journey, Spot spot, const Line& line, std::optional<size_t> stop);
    void playMoves(Journey& journey, Spot spot, size_t first, size_t last);
    Given runGuarded(Journey& journey, const QByteArray& name, const std::function<Given()>& run);

    Lesson m_lesson;
    const Saved m_empty{{}, defaultSettings()};
    std::map<Spot, Saved> m_saved;
    std::map<Spot, Ran> m_ran;
    std::map<size_t, Reached> m_openings; ///< by step
    std::map<Spot, ReplayInputs> m_inputs;         ///< here a spot counts the lines of the setup too
    QHash<QByteArray, QString> m_stopped; ///< why, by the line's text
    std::vector<StepWork> m_played;
};

} // namespace lab
