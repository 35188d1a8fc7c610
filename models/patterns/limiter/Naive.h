#pragma once

#include "models/patterns/limiter/Operations.h"

namespace lab::limiter {

/// The three algorithms as tutorials print them: command by command, with the decision made in the client.
Decision hitNaively(Context& context, const Layout& layout, const Request& request);

} // namespace lab::limiter
