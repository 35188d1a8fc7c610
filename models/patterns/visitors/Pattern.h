#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::visitors {

Pattern pattern();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;

} // namespace lab::visitors
