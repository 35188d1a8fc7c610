#pragma once

#include "widgets/views/DrawnView.h"

namespace lab::checkin {

/// Twelve small months of a YearModel. The current row is the month that the calendar shows.
class YearView : public DrawnView {
    Q_OBJECT

public:
    explicit YearView(QWidget* parent = nullptr) : DrawnView(tr("Months of the year"), parent) {}

    QRect visualRect(const QModelIndex& index) const override;
    QSize minimumSizeHint() const override;

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The side of a day, with its gap, if the months stand in so many columns.
    double dayPitch(int columns) const;
    int columns() const;
};

} // namespace lab::checkin
