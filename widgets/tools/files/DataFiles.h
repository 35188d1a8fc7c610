#pragma once

#include "models/tools/keyspace/KeyFilter.h"
#include "models/server/OpenServer.h"

#include <QWidget>

namespace lab {

/// Asks where to, and runs data.export on the keys that have the filter's glob and type.
void askToExportKeys(QWidget* parent, OpenServer& server, const keyspace::KeyFilter& filter);
/// Asks for the file, and runs data.import.
void askToImportKeys(QWidget* parent, OpenServer& server);

} // namespace lab
