#pragma once

#include "models/patternkit/recognition/KeyGroup.h"

#include <deque>

namespace lab::discovery {

/// What the database as a whole says about each group.

/// Sets the words, without an application's own prefix, and tells which groups are adrift.
void classifyNames(std::deque<KeyGroup>& groups, const Lexicon& lexicon);

/// Goes by the words and the specimens.
bool isAboutJobs(const KeyGroup& group, const Lexicon& lexicon);
bool isAJob(const Fields& fields);

} // namespace lab::discovery
