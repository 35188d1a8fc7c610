#pragma once

#include "widgets/page/Pane.h"

namespace lab {

Pane* createPane(OpenServer& server, const Pattern& pattern);

} // namespace lab
