#pragma once

#include "models/patternkit/data/Expiry.h"
#include "widgets/theme/Theme.h"

class QPainter;

namespace lab {

/// A draining bar with the time left beside it. While there is any, it has the painter's widget painted again.
void drawCountdown(QPainter& painter, const QRectF& rect, const Lifetime& lifetime, const Theme& theme);

} // namespace lab
