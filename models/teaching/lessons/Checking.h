#pragma once

#include "models/teaching/goals/ScratchServer.h"
#include "models/teaching/lessons/Replay.h"

namespace lab {

/// Replays up to the attempt's step. A line that has to be stopped, or brings the server down, is left out.
ReplayPosition reach(Replay& replay, const Attempt& attempt, ScratchServer& scratch);

/// Replays the attempt's step once for each of its checks, and returns why the first one fails, or empty if none does.
/// It leaves `replay` as it is.
QString complaintOfChecks(const LessonStep& step, const Replay& replay, const Attempt& attempt, ScratchServer& scratch);

/// Runs a lesson from its start, solutions and all, on the empty sandbox of `scope`. It fails, naming the line, unless
/// every line gives what it should, and each goal fails before its solution and holds after, also in its checks. It
/// starts no program.
void verify(const Lesson& lesson, Scope& scope);

/// Runs the solutions that are programs, each confined. It fails unless each passes its step, and a program that does
/// nothing does not.
void verifyPrograms(const Lesson& lesson, Context& context);

/// Returns why the set-up of a step, or of one of its checks, fails even after the lesson's own solutions, or empty.
QString faultOfSetup(const Lesson& lesson, size_t step, const Cancellation& cancellation);

/// Returns a check's complaint with the start of its set-up before it, which explains the values that it expects.
QString afterSetup(const LessonLines& setup, const QString& complaint);

} // namespace lab
