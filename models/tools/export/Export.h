#pragma once

#include "models/actions/Context.h"
#include "models/tools/keyspace/KeyFilter.h"

namespace lab::files {

/// Both leave an older file whole unless they succeed.

struct Exported {
    qint64 keys = 0;
    /// The keys that hold no core type, each with the name of its type.
    QMap<QByteArray, QByteArray> leftOut;
};

/// Writes the keys that have the filter's glob and type, sorted by name.
Exported exportKeys(Context& context, const QString& path, const keyspace::KeyFilter& filter);

/// Writes a hash, a list, a set, a sorted set or a stream as CSV. Gives the number of rows under the header.
qint64 exportTable(Context& context, const QString& path, const QByteArray& key);

} // namespace lab::files
