#pragma once

#include "models/redis/protocol/KeyType.h"
#include "models/server/OpenServer.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace lab {

/// The key that a CSV or TSV file would be imported into: a sorted set, a hash, a set or a list.
struct TableTarget {
    QByteArray key;
    KeyType type = KeyType::None;
};

/// Previews the import of a CSV or TSV file that is dropped on `widget`, unless `target` returns nothing.
void acceptTables(QWidget& widget, OpenServer& server, const std::function<std::optional<TableTarget>()>& target);
/// Asks for a CSV or TSV file, and previews its import.
void askToImportTable(QWidget* parent, OpenServer& server, const TableTarget& target);
/// Asks for a file name, and writes all of a hash, list, set, sorted set or stream to it as CSV.
void askToExportTable(QWidget* parent, OpenServer& server, const QByteArray& key);

} // namespace lab
