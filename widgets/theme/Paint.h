#pragma once

#include "widgets/theme/Theme.h"

#include <QIcon>
#include <QPainter>

/// Strokes that every drawn widget needs.
namespace lab {

inline QRectF around(QPointF centre, double radius)
{
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// A line with a head at its second point.
void drawArrow(QPainter& painter, const QLineF& line, const QColor& color, double width);

/// A rounded box; either colour may be invalid for none. The outline lies inside `rect`.
void drawBox(QPainter& painter, const QRectF& rect, double radius, const QColor& fill, const QColor& outline = {},
             double width = 1);

/// One line of plain text, elided to fit and centred vertically.
void drawLine(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
              Qt::Alignment alignment = Qt::AlignLeft);

double textWidth(const QString& text, const QFont& font);

/// `font`, made as small as `text` needs to fit, but no smaller than `leastPixels`.
QFont shrunkToFit(const QString& text, QFont font, double width, int leastPixels);

/// One of resources/icons, in any colour.
void drawIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& color);

/// A warning sign on a disc, for a fault in a picture.
void drawFaultBadge(QPainter& painter, QPointF centre, const Theme& theme);

/// An icon that takes the colour of the text around it.
QIcon icon(const QString& name);

/// Qt guesses whether a tool tip is markup. This makes sure that `text` is shown as it is.
QString plainToolTip(const QString& text);

/// For buttons and menus, where & would mark a shortcut.
QString withoutMnemonic(QString text);

} // namespace lab
