#pragma once

#include "widgets/patterns/checkin/BitsView.h"

namespace lab::checkin {

/// The month as a calendar.
class CalendarView : public BitsView {
    Q_OBJECT

public:
    explicit CalendarView(QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;

signals:
    /// By Page Up or Page Down.
    void monthStepped(int months);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect cell(int column, int week, int weeks) const;
};

} // namespace lab::checkin
