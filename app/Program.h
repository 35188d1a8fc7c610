#pragma once

namespace lab {

enum class ExitStatus { Success = 0, StepFailed = 1, WrongUsage = 2, NoConnection = 3 };

/// Does what the command line says, and returns the exit status.
int runProgram(int& argc, char** argv);

} // namespace lab
