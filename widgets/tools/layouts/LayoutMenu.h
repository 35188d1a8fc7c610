#pragma once

#include "models/server/OpenServer.h"

class QMenu;

namespace lab {

/// Adds the submenu with the presets and with the files of layouts.
void addLayoutMenu(QMenu& menu, QWidget* parent, OpenServer& server);

} // namespace lab
