#pragma once

#include "models/patternkit/recognition/KeyGroup.h"

#include <deque>

namespace lab::discovery {

/// Sorts keys into groups by their kinds and names alone. Ids and dates vary by their looks; a word varies where keys
/// differ in nothing else. Families come before their members, and larger groups before smaller ones.
std::deque<KeyGroup> groupsOf(const std::vector<ClassifiedKey>& keys, const Lexicon& lexicon, Instant now);

} // namespace lab::discovery
