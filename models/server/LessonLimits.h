#pragma once

#include "models/actions/Action.h"
#include "models/server/WorkerPool.h"

namespace lab {

/// What is different on a lesson's sandbox. The user's steps there are replayed later without a window, so they must
/// send the same commands then, within the same time limit. On any other server these functions change nothing.
class LessonLimits {
public:
    using Work = std::function<std::any(Scope&)>;

    explicit LessonLimits(bool isLesson) : m_isLesson(isLesson) {}

    /// Returns work that fails with Overdue at the time limit of a step, if the queue is one for the user's steps.
    Work withTimeLimit(JobQueue queue, Work work) const;
    /// Returns whether work from withTimeLimit() was stopped at that limit.
    bool overran(JobQueue queue, const Outcome& outcome) const;
    /// Returns whether a typed command was a Lua script that the user cancelled. Disconnecting does not stop one.
    bool leftScriptRunning(const Command& command, const Outcome& outcome) const;
    /// Returns where a queue finds the names of keys. In a lesson, only the reads that fill a pane use `sharedScan`.
    ScanSource scanSource(JobQueue queue, const std::shared_ptr<SharedScan>& sharedScan) const;
    /// Calls lab::perform(). In a lesson it also records the clock readings and random numbers that the action uses.
    static Performed performReplayably(const Invocation& invocation, Scope& scope, Recording recording);

private:
    bool isTimeLimited(JobQueue queue) const;

    bool m_isLesson;
};

} // namespace lab
