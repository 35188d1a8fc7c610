#pragma once

#include "models/actions/Action.h"

namespace lab::values {

inline std::vector<Action> actions()
{
    return {};
}

} // namespace lab::values
