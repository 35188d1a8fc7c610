#pragma once

#include "models/redis/client/Client.h"

namespace lab {

/// How long one step of a lesson or a race may run. It is limited because the step may come from an untrusted file.
constexpr std::chrono::seconds longestConfinedStep{10};

/// Runs `work`, and fails with Overdue if the client has to be stopped at `limit`.
void withinLimit(Client& client, std::chrono::seconds limit, const std::function<void()>& work);

} // namespace lab
