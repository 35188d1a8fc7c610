#pragma once

#include "models/tools/csv/TableOptions.h"

namespace lab::files {

/// What a first line such as `sep=;` says.
std::optional<Separator> declaredSeparator(const QByteArray& text);

/// The separator that splits most of the rows. Refuses if two fit equally well and would give different tables.
Separator guessSeparator(const QByteArray& text, qint64 firstLine, TableKind kind);

} // namespace lab::files
