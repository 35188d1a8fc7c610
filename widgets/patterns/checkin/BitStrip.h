#pragma once

#include "widgets/patterns/checkin/BitsView.h"

namespace lab::checkin {

/// Draws a MonthModel as Redis stores it: a row of bits in bytes, with the value of each byte below it.
class BitStrip : public BitsView {
    Q_OBJECT

public:
    explicit BitStrip(QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lab::checkin
