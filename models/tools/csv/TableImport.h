#pragma once

#include "models/actions/Context.h"
#include "models/tools/csv/TableReading.h"

namespace lab::files {

/// Gives how many elements the key has now, and refuses one of another type.
qint64 requireTableKey(Client& client, const QByteArray& key, TableKind kind);

/// Adds the entries to what the key holds. Once it has begun to write, it no longer stops on request.
void writeTable(Context& context, const QByteArray& key, TableKind kind, const std::vector<TableEntry>& entries);

} // namespace lab::files
