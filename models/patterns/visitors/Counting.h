#pragma once

#include "models/patterns/visitors/Layout.h"

/// Counting and measuring only read, so several days are merged here and not in a scratch key.
namespace lab::visitors {

/// The part of `days` from one day through another.
Days within(const Days& days, QDate from, QDate through);

/// How many different visitors one store has on these days.
qint64 count(Context& context, const Layout& layout, Store store, const Days& days);

/// The bytes that the server says one store takes for these days.
qint64 memory(Context& context, const Layout& layout, Store store, const Days& days);

/// Nothing to ask if there are no days.
Commands estimateRead(const Layout& layout, const Days& days);

} // namespace lab::visitors
