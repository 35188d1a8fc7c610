#pragma once

#include "models/patternkit/recognition/KeyGroup.h"

#include <deque>

namespace lab::discovery {

/// These functions judge a group by more than its own names.

/// Sets each group's `words`, leaving out the application's own prefix, and its `mayFitByChance`.
void classifyNames(std::deque<KeyGroup>& groups, const Lexicon& lexicon);

/// Returns whether a group belongs to a job queue, by the words in its name and by its samples.
bool isAboutJobs(const KeyGroup& group, const Lexicon& lexicon);
/// Returns whether the fields are those of a queued job.
bool isAJob(const Fields& fields);

} // namespace lab::discovery
