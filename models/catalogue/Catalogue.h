#pragma once

namespace lab {

/// Registers every pattern, tool and action with the layers below, which know none of them by name. A program calls
/// this once, first thing.
void registerFeatures();

} // namespace lab
