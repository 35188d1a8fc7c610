#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::org {

Pattern pattern();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
extern const discovery::Vocabulary peopleWords; ///< Words for the people in a department.
doctor::Checks checks();

} // namespace lab::org
