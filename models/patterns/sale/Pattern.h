#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::sale {

Pattern pattern();
std::vector<racing::Race> races();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
extern const discovery::Vocabulary buyerWords;
doctor::Checks checks();

} // namespace lab::sale
