#pragma once

#include "widgets/patterns/checkin/BitsView.h"

namespace lab::checkin {

/// Draws a MonthModel as a calendar. Bits that are not days of the month are left out.
class CalendarView : public BitsView {
    Q_OBJECT

public:
    explicit CalendarView(QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;

signals:
    /// Emitted with -1 for Page Up and 1 for Page Down.
    void monthStepped(int months);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the box at a column and week, in a month that spans `weeks` weeks.
    QRect cell(int column, int week, int weeks) const;
};

} // namespace lab::checkin
