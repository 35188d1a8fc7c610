#pragma once

#include "models/patternkit/recognition/KeyGroup.h"

#include <deque>

namespace lab::discovery {

/// Sorts keys into groups by their kinds and names alone. A part of a name is variable if it looks like an id or a
/// date, or is a word in which alone keys differ. Families come before their members, and larger groups before smaller
/// ones.
std::deque<KeyGroup> groupsOf(const std::vector<ClassifiedKey>& keys, const Lexicon& lexicon, Instant now);

} // namespace lab::discovery
