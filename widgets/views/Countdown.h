#pragma once

#include "models/patternkit/data/Expiry.h"
#include "widgets/theme/Theme.h"

class QPainter;

namespace lab {

/// Draws a draining bar with the time left beside it. While time remains, it schedules a repaint of the widget.
void drawCountdown(QPainter& painter, const QRectF& rect, const Lifetime& lifetime, const Theme& theme);

} // namespace lab
