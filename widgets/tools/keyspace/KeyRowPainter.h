#pragma once

#include "models/tools/keyspace/KeyDetails.h"
#include "models/tools/keyspace/KeyOutline.h"
#include "widgets/theme/Theme.h"

#include <array>

class QPainter;

namespace lab::keyspace {

/// A type's name in its colour, on a tint of it. It starts at the left of `rect`.
void drawTypeChip(QPainter& painter, const QRectF& rect, const KeyDetails& details, const Theme& theme);
double typeChipWidth(const KeyDetails& details, const Theme& theme);

/// Paints the heading and the rows of a KeyView. Where names would get too little room it leaves out columns, from the
/// memory to the expiry.
class KeyRowPainter {
public:
    KeyRowPainter(QPainter& painter, const Theme& theme, int width);

    /// `folder` is the one around the top row, whose own row has been scrolled away; empty for none.
    void drawHeading(const QRectF& rect, const QByteArray& folder);
    /// `isComplete` says whether its count is.
    void drawFolder(const QRectF& rect, const KeyRow& row, bool isComplete);
    void drawKey(const QRectF& rect, const KeyRow& row, const KeyDetails* details, bool isFlat);

private:
    enum Column : size_t { Type, Length, Memory, Expiry, Columns };

    QRectF cell(const QRectF& row, Column column) const;
    double indentOf(const KeyRow& row) const;
    void drawFigure(const QRectF& row, Column column, const QString& text, const QColor& color);

    QPainter& m_painter;
    Theme m_theme;
    QFont m_nameFont;
    QFont m_smallFont;
    std::array<double, Columns> m_widths{};
    double m_namesEnd = 0;
};

} // namespace lab::keyspace
