#pragma once

#include "models/keyspace/KeyFilter.h"
#include "models/server/Server.h"

#include <QWidget>

namespace lab {

/// Asks where to, and runs data.export on the keys that have the filter's glob and type.
void askToExportKeys(QWidget* parent, Server& server, const keyspace::KeyFilter& filter);
/// Asks for the file, and runs data.import.
void askToImportKeys(QWidget* parent, Server& server);

} // namespace lab
