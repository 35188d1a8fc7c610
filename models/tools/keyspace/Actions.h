#pragma once

#include "models/actions/Action.h"

namespace lab::keyspace {

std::vector<Action> actions();

} // namespace lab::keyspace
