#pragma once

#include "models/actions/Action.h"

namespace lab::files {

inline std::vector<Action> actions()
{
    return {};
}

} // namespace lab::files
