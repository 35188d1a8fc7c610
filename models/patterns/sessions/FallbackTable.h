#pragma once

#include "models/patternkit/descriptor/FallbackTable.h"
#include "models/patterns/sessions/Operations.h"

namespace lab::sessions {

/// Sessions that are one expiring hash or string each, with no key that lists them.
namespace unindexed {

/// Nothing if there is no such session. One that names no user has its value for one.
std::optional<QByteArray> check(Context& context, const Layout& layout, const QByteArray& token);
/// Those with the most time left come first. It scans the database.
SessionList list(Context& context, const Layout& layout, qint64 offset, qint64 count);
/// Gives a session its full time again.
void renew(Context& context, const Layout& layout, const QByteArray& token);
void logout(Context& context, const Layout& layout, const QByteArray& token);

} // namespace unindexed

std::optional<FallbackTable> fallbackTable(const Settings& settings);

} // namespace lab::sessions
