#pragma once

#include "models/patterns/limiter/Operations.h"

/// Traffic that tells the algorithms and the recipes apart, played through the real operations.
namespace lab::limiter {

/// How many requests each Algorithm allowed.
struct AllowedCounts {
    std::array<qint64, algorithms.size()> counts{};
};

/// The event that is emitted when one client's keys have been made older.
struct ClientAged {
    QByteArray client;
    std::chrono::milliseconds by;
};

/// Makes a limiter's keys as much older as waiting would: their expiries, and the times in them.
void age(Context& context, const QByteArrayList& keys, std::chrono::milliseconds by);

/// Sends each of `count` requests through all three algorithms, with a `pause` between them.
AllowedCounts compare(Context& context, const Layout& layout, const QByteArray& client, qint64 count,
                      std::chrono::microseconds pause, Recipe recipe);

/// Opens a window with one request, and sends `limit` requests just before it ends and again just after. Returns how
/// many requests of the two bursts were allowed.
AllowedCounts burstAcrossTheEdge(Context& context, const Layout& layout, const QByteArray& client, Recipe recipe);

/// Leaves one request in the fixed window, and lets two clients ask for it at once. Returns how many got it.
qint64 fightForTheLast(Context& context, const Layout& layout, const QByteArray& client, Recipe recipe);

/// Ends the fixed window just before a request's last write. Returns whether the key is left with no expiry.
bool expireMidway(Context& context, const Layout& layout, const QByteArray& client, Recipe recipe);

} // namespace lab::limiter
