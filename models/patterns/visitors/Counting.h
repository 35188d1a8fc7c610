#pragma once

#include "models/actions/Context.h"
#include "models/patterns/visitors/Layout.h"

/// Counting and measuring only read, so several days are merged here and not in a scratch key.
namespace lab::visitors {

/// Returns the part of `days` from one day through another.
Days within(const Days& days, QDate from, QDate through);

/// Returns how many different visitors one store has on these days.
qint64 count(Context& context, const Layout& layout, Store store, const Days& days);

/// Returns the bytes that the server says one store takes for these days.
qint64 memory(Context& context, const Layout& layout, Store store, const Days& days);

/// Returns the PFCOUNT over these days, or no command if there are none.
Commands estimateRead(const Layout& layout, const Days& days);

} // namespace lab::visitors
