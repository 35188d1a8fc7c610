#pragma once

#include "models/tools/values/Rendering.h"

#include <QAbstractScrollArea>

namespace lab::values {

/// The bits of a string of any length, in rows. It holds only the bytes around those in sight, and one bit is current.
class BitGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    BitGrid();

    void present(const ValueExcerpt& window);
    qint64 bitCount() const { return m_window.length * 8; }
    qint64 current() const { return m_current; }
    void setCurrent(qint64 offset);
    /// Nothing while it is not among the bytes at hand.
    std::optional<bool> bit(qint64 offset) const;
    /// In the viewport.
    QRectF cellRect(qint64 offset) const;

signals:
    /// The bytes in sight.
    void bytesWanted(qint64 first, qint64 count);
    void currentChanged();
    void toggleRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    static constexpr double gapBetweenBytes = 6;

    void arrange();
    qint64 firstInSight() const;
    qint64 endOfSight() const;
    std::optional<qint64> bitAt(QPointF point) const;

    ValueExcerpt m_window;
    qint64 m_current = 0;
    int m_perRow = 16;
    double m_gutter = 0;
    double m_cellWidth = 1;
    int m_rowHeight = 1;
};

} // namespace lab::values
