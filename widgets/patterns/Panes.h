#pragma once

#include "widgets/pane/Pane.h"

namespace lab {

Pane* createPane(Server& server, const Pattern& pattern);

} // namespace lab
