#pragma once

#include "models/patterns/geo/NearModel.h"

#include <QWidget>

namespace lab::geo {

/// Draws the whole sorted set as a bar in the order of its scores, and on it the run of members of each searched cell.
class RangeStrip : public QWidget {
    Q_OBJECT

public:
    explicit RangeStrip(const NearModel& nearby, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const NearModel& m_nearby;
};

} // namespace lab::geo
