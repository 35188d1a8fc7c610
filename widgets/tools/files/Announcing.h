#pragma once

#include "models/server/OpenServer.h"

namespace lab::files {

/// Performs a bulk action, and remarks on its result in the words of `tell`.
template <class A, class Tell>
Job* performAndTell(OpenServer& server, const A& action, Tell tell)
{
    return performThen(server, action, &server,
                       [&server, tell](const ResultOf<A>& result) { server.remark(tell(result)); });
}

} // namespace lab::files
