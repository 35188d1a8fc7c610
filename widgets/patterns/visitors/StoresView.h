#pragma once

#include "models/patterns/visitors/StoresModel.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/DrawnView.h"

namespace lab::visitors {

/// Draws a row for each way to store visitors: the questions that it can answer, its count and error, and its memory as
/// a bar on a logarithmic scale.
class StoresView : public DrawnView {
    Q_OBJECT

public:
    explicit StoresView(StoresModel& rows, QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;
    QSize minimumSizeHint() const override;
    bool isMoving() const override { return DrawnView::isMoving() || m_bars.isMoving(); }

protected:
    void rebuild() override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the x coordinate that stands for ten to this power of bytes.
    double xOf(double power) const;
    void paintScale(QPainter& painter, const Theme& theme) const;
    void paintStore(QPainter& painter, const QModelIndex& index, const Theme& theme) const;

    StoresModel& m_rows;
    PositionAnimator m_bars; ///< For each row, x is the base-10 logarithm of its bytes.
};

} // namespace lab::visitors
