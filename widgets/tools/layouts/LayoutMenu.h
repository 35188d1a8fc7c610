#pragma once

#include "models/server/OpenServer.h"

class QMenu;

namespace lab {

/// Adds the "Layouts" submenu, which applies presets, and imports and exports layout files.
void addLayoutMenu(QMenu& menu, QWidget* parent, OpenServer& server);

} // namespace lab
