#pragma once

#include "widgets/views/DrawnView.h"

namespace lab::checkin {

/// Draws a YearModel as twelve small months. Its current row is the month that the calendar shows.
class YearView : public DrawnView {
    Q_OBJECT

public:
    explicit YearView(QWidget* parent = nullptr) : DrawnView(tr("Months of the year"), parent)
    {
        setLeastHeight(3 * 44);
    }

    QRect visualRect(const QModelIndex& index) const override;

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr double monthNameHeight = 18;
    static constexpr double monthPadding = 4;

    /// Returns the side of a day's square, with its gap, if the months stand in that many columns.
    double dayPitch(int columns) const;
    /// Returns the number of columns that makes the days largest.
    int columns() const;
};

} // namespace lab::checkin
