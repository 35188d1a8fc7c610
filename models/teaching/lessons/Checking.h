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

} // namespace lab
