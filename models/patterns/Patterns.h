#pragma once

#include "models/patterns/Pattern.h"

namespace lab {

/// In the sidebar's order.
const std::vector<Pattern>& patterns();

/// Refuses an unknown name and suggests the nearest one.
const Pattern& patternNamed(const QByteArray& name);

Settings defaultSettings();

} // namespace lab
