#pragma once

#include <cstdint>

/// What the lab and its launcher agree on. The launcher is a small program without Qt, in app/launcher. It starts a
/// user's program, within bubblewrap or not, and outlives all of that program's processes:
///
///     keyspace-lab-launcher own|host|confined CLIENT COMMAND
namespace lab::programs::launcher {

/// The launcher's socket to the lab. When the lab's end closes, however that happens, the program is killed.
constexpr int controlDescriptor = 3;

/// The limits of a confined program, for all of its processes together.
constexpr int mostThreads = 256;
constexpr int mostMegabytes = 512;

/// A message from the launcher.
struct Report {
    enum class Kind : int32_t {
        Listening, ///< A socket comes with it, on which the program will connect.
        Started,
        Exited,
        TooManyThreads,
        TooMuchMemory,
    };

    Kind kind = Kind::Exited;
    int32_t status = 0; ///< The exit status as a shell gives it, so 128 and the number for a signal.
};

} // namespace lab::programs::launcher
