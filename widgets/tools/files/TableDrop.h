#pragma once

#include "models/redis/protocol/KeyType.h"
#include "models/server/OpenServer.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace lab {

/// The key that a table would go into: a sorted set, a hash, a set or a list.
struct TableTarget {
    QByteArray key;
    KeyType type = KeyType::None;
};

/// Lets a CSV or TSV file be dropped on `widget`, and previews its import. `target` gives nothing while none can be
/// taken.
void acceptTables(QWidget& widget, OpenServer& server, const std::function<std::optional<TableTarget>()>& target);
/// Asks for the file, and previews its import.
void askToImportTable(QWidget* parent, OpenServer& server, const TableTarget& target);
/// Asks where to, and writes all of a hash, list, set, sorted set or stream as CSV.
void askToExportTable(QWidget* parent, OpenServer& server, const QByteArray& key);

} // namespace lab
