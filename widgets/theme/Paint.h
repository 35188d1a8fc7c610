#pragma once

#include "widgets/theme/Theme.h"

#include <QIcon>
#include <QPainter>

/// Drawing and text helpers for the widgets that paint themselves.
namespace lab {

/// Returns the square that encloses a circle.
inline QRectF around(QPointF centre, double radius)
{
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// Draws a line with an arrowhead at its second point.
void drawArrow(QPainter& painter, const QLineF& line, const QColor& color, double width);

/// Draws a rounded box, with the outline inside `rect`. An invalid colour leaves out the fill or the outline.
void drawBox(QPainter& painter, const QRectF& rect, double radius, const QColor& fill, const QColor& outline = {},
             double width = 1);

/// Draws one line of plain text, elided to fit and centred vertically.
void drawLine(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
              Qt::Alignment alignment = Qt::AlignLeft);

double textWidth(const QString& text, const QFont& font);

/// Returns `font`, shrunk until `text` fits `width`, but not below a pixel size of `leastPixels`.
QFont shrunkToFit(const QString& text, QFont font, double width, int leastPixels);

/// Draws the icon resources/icons/`name`.svg in the given colour.
void drawIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& color);

/// Draws a warning sign on a disc, which marks an item whose stored data is inconsistent or unreadable.
void drawFaultBadge(QPainter& painter, QPointF centre, const Theme& theme);

/// Returns the icon resources/icons/`name`.svg, which takes the colour of the text around it.
QIcon icon(const QString& name);

/// Returns a tool tip that shows `text` literally. Qt would otherwise guess whether it is markup.
QString plainToolTip(const QString& text);

/// Escapes each &, which would mark a shortcut in a button or a menu.
QString withoutMnemonic(QString text);

} // namespace lab
