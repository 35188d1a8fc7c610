#pragma once

namespace lab {

/// Which way a recorded change is applied.
enum class Direction { Undo, Redo };

} // namespace lab
