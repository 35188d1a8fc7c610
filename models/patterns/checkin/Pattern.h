#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab::checkin {

/// Returns the pattern's descriptor, through which the rest of the program knows it. Catalogue.cpp lists it.
Pattern pattern();
/// Proposes the groups of an unknown database's keys that look like check-ins.
void recognise(discovery::DiscoveryContext& context);
/// The words in a key's name that suggest check-ins.
extern const discovery::Vocabulary ownWords;
/// Returns what the doctor looks for in check-ins.
doctor::Checks checks();

} // namespace lab::checkin
