#pragma once

#include "models/patternkit/data/Document.h"
#include "models/patterns/sessions/Operations.h"

/// The operations on sessions that are one expiring hash or string each, with no key that lists them.
namespace lab::sessions::unindexed {

/// Returns the user that a session names: in the layout's field, in a field with a usual name, or as its whole value.
std::optional<QByteArray> userIn(const Layout& layout, const Document& session);
/// Returns a session's user, or its value if it names none, or nothing if there is no such session.
std::optional<QByteArray> check(Context& context, const Layout& layout, const QByteArray& token);
/// Scans the database, and returns a page of the sessions, those with the most time left first.
SessionList list(Context& context, const Layout& layout, qint64 offset, qint64 count);
/// Gives a session its full time again.
void renew(Context& context, const Layout& layout, const QByteArray& token);
void logout(Context& context, const Layout& layout, const QByteArray& token);

} // namespace lab::sessions::unindexed
