#pragma once

#include "models/patterns/timeline/FeedsModel.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/DrawnView.h"

namespace lab::timeline {

/// Draws as many feeds side by side as fit, with a card for each entry. Delete discards the current entry.
class FeedsView : public DrawnView {
    Q_OBJECT

public:
    explicit FeedsView(FeedsModel& feeds, QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void rebuild() override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr double headingHeight = 26;
    static constexpr double cardPitch = 68;
    static constexpr int gap = 6;

    int columnsInSight() const;
    QRect columnRect(int column) const;
    void paintHeading(QPainter& painter, int column, const Theme& theme) const;
    void paintCard(QPainter& painter, const QModelIndex& index, const Theme& theme) const;

    FeedsModel& m_feeds;
};

} // namespace lab::timeline
