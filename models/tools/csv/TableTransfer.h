#pragma once

#include "models/actions/Context.h"
#include "models/tools/csv/TableReading.h"

namespace lab::files {

/// Returns how many elements the key has now, and refuses a key of another type.
qint64 requireTableKey(Client& client, const QByteArray& key, TableKind kind);

/// Adds the entries to what the key holds. Once it has begun to write, it no longer stops on request.
void writeTable(Context& context, const QByteArray& key, TableKind kind, const std::vector<TableEntry>& entries);

/// Writes a hash, a list, a set, a sorted set or a stream as CSV, and returns the number of rows under the header. An
/// older file stays whole unless this succeeds.
qint64 exportTable(Context& context, const QString& path, const QByteArray& key);

} // namespace lab::files
