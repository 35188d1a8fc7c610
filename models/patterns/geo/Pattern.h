#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::geo {

Pattern pattern();
std::vector<racing::Race> races();
doctor::Checks checks();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;

} // namespace lab::geo
