#pragma once

#include "models/discovery/Group.h"

#include <deque>

namespace lab::discovery {

/// What the database as a whole says about each group.

/// Sets the words, without an application's own prefix, and tells which groups are adrift.
void weighNames(std::deque<Group>& groups);

/// Goes by the words and the specimens.
bool isAboutJobs(const Group& group);
bool isAJob(const Fields& fields);

} // namespace lab::discovery
