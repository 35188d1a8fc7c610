#pragma once

#include "models/teaching/races/RaceModel.h"
#include "widgets/views/DrawnView.h"

#include <QStringListModel>

namespace lab::racing {

/// Draws a square for each order of turns that was tried, marked by whether the race's goal held. Choosing one plays
/// it.
class OrderGrid : public DrawnView {
    Q_OBJECT

public:
    explicit OrderGrid(RaceModel& race);

    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint /*hint*/ = EnsureVisible) override
    {
        scrollIntoSight(visualRect(index), 0);
    }

protected:
    void rebuild() override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void takeOrders();

    RaceModel& m_race;
    QStringListModel m_names; ///< The orders in words, for the keyboard and for screen readers.
    std::vector<Exploration::TriedOrder> m_orders;
    bool m_isFollowing = false; ///< True while the current square is set from the model, and not by the user.
    int m_pitch = 30;           ///< The pixels from one square to the next.
    int m_columns = 1;
};

} // namespace lab::racing
