#pragma once

#include "models/patterns/limiter/Operations.h"

/// Traffic that tells the algorithms and the recipes apart, played through the real operations.
namespace lab::limiter {

/// How many requests each Algorithm allowed.
struct Allowed {
    std::array<qint64, algorithms.size()> counts{};
};

/// Witnessed when one client's keys have been made older.
struct Aged {
    QByteArray client;
    std::chrono::milliseconds by;
};

/// Makes a limiter's keys as much older as waiting would: their expiries, and the times in them.
void age(Context& context, const QByteArrayList& keys, std::chrono::milliseconds by);

/// Sends each of `count` requests through all three algorithms, with a `pause` between them.
Allowed compare(Context& context, const Layout& layout, const QByteArray& client, qint64 count,
                std::chrono::microseconds pause, Recipe recipe);

/// One request opens a window. Then a burst of the limit comes just before the window ends, and another just after.
/// Gives what was allowed of the two bursts.
Allowed burstAcrossTheEdge(Context& context, const Layout& layout, const QByteArray& client, Recipe recipe);

/// One request is left in the fixed window, and two clients want it. Gives how many got it.
qint64 fightForTheLast(Context& context, const Layout& layout, const QByteArray& client, Recipe recipe);

/// The fixed window ends just before a request's last write. Tells whether the key is left with no expiry.
bool expireMidway(Context& context, const Layout& layout, const QByteArray& client, Recipe recipe);

} // namespace lab::limiter
