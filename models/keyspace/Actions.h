#pragma once

#include "models/actions/Action.h"

namespace lab::keyspace {

inline std::vector<Action> actions()
{
    return {};
}

} // namespace lab::keyspace
