#pragma once

#include "models/teaching/lessons/Lesson.h"

namespace lab {

/// Runs a lesson from its start, solutions and all, on the empty sandbox of `scope`. It fails, naming the line, unless
/// every line gives what it should, and each goal fails before its solution and holds after.
void verify(const Lesson& lesson, Scope& scope);

} // namespace lab
