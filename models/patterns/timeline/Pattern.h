#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::timeline {

Pattern pattern();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
extern const discovery::Vocabulary postWords;    ///< Words for a post.
extern const discovery::Vocabulary ownPostWords; ///< Words for the timeline of a user's own posts.
doctor::Checks checks();

} // namespace lab::timeline
