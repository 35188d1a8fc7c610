#pragma once

#include "models/patterns/sale/CrowdModel.h"
#include "widgets/theme/Theme.h"

#include <QVariantAnimation>
#include <QWidget>

namespace lab::sale {

/// Draws the stock as boxes on shelves above a line at zero, and what was oversold as holes below it. A click fills or
/// empties the shelves up to that place, and the keys + and - change the stock by one.
class ShelfView : public QWidget {
    Q_OBJECT

public:
    explicit ShelfView(QWidget* parent = nullptr);

    /// Shows a shelf. If it is the same item's as before, the boxes go or come one after another.
    void present(const Shelf& shelf);
    /// Returns the rectangle of a place. 0 is the first above the line, and -1 the first below it.
    QRectF placeRect(int place) const { return placeRect(grid(), place); }
    /// Returns how many items a box stands for, which is more than 1 only for a large stock.
    double itemsPerBox() const { return m_itemsPerBox; }

    QSize minimumSizeHint() const override { return {Theme(this).px(150), Theme(this).px(150)}; }

signals:
    void stockEdited(qint64 stock);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Grid {
        int columns = 1;
        int rowsAbove = 1;
        int rowsBelow = 1;
        double pitch = 0; ///< The distance in pixels from one place to the next.
        QPointF zero;     ///< The left end of the line at zero.
    };

    Grid grid() const;
    QRectF placeRect(const Grid& places, int place) const;
    /// Returns the place above the line that has this point.
    std::optional<int> placeAt(QPointF point) const;
    int boxesFor(double items) const;
    void paintShelves(QPainter& painter, const Grid& places, const Theme& theme) const;
    void paintBoxes(QPainter& painter, const Grid& places, const Theme& theme) const;

    Shelf m_shelf;
    double m_capacity = 0; ///< The stock before anybody bought.
    double m_itemsPerBox = 1;
    double m_level = 0; ///< The stock as it is drawn at this moment.
    QVariantAnimation m_motion;
    std::optional<int> m_hovered;
};

} // namespace lab::sale
