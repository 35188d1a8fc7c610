#pragma once

#include "models/server/Server.h"

#include <QWidget>

namespace lab {

/// Asks where to, and runs data.export on the keys that match a glob.
void askToExportKeys(QWidget* parent, Server& server, const QByteArray& match);
/// Asks for the file, and runs data.import.
void askToImportKeys(QWidget* parent, Server& server);

} // namespace lab
