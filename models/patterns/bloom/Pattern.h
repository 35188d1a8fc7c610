#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::bloom {

Pattern pattern();
std::vector<racing::Race> races();
/// Proposes the bitmaps that have a hash with their shape. Other filters hash in their own ways, and are left alone.
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
doctor::Checks checks();

} // namespace lab::bloom
