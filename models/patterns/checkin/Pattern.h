#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::checkin {

Pattern pattern();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
doctor::Checks checks();

} // namespace lab::checkin
