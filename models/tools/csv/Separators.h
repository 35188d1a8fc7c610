#pragma once

#include "models/tools/csv/TableOptions.h"

namespace lab::files {

/// Returns the separator that a first line such as `sep=;` declares.
std::optional<Separator> declaredSeparator(const QByteArray& text);

/// Returns the separator that splits most rows. It refuses if two fit equally well and would give different tables.
Separator guessSeparator(const QByteArray& text, qint64 firstLine, TableKind kind);

} // namespace lab::files
