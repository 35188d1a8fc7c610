#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::tags {

Pattern pattern();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
doctor::Checks checks();
std::vector<racing::Race> races();

} // namespace lab::tags
