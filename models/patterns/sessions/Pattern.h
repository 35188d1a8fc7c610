#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::sessions {

Pattern pattern();
std::vector<racing::Race> races();
void recognise(discovery::DiscoveryContext& context);
extern const discovery::Vocabulary ownWords;
doctor::Checks checks();
std::optional<FallbackTable> fallbackTable(const Settings& settings);

/// Returns eight hexadecimal digits: short enough to read, which a real token must not be.
QByteArray randomToken(QRandomGenerator& random);

} // namespace lab::sessions
