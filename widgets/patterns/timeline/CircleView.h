#pragma once

#include "models/patterns/timeline/CircleModel.h"
#include "widgets/views/CanvasView.h"

#include <QElapsedTimer>

#include <deque>

namespace lab::timeline {

/// Draws the author in the middle, with an arrow to each follower. Dragging one person onto another makes the first
/// follow the second. Space makes the current person follow or unfollow the author.
class CircleView : public CanvasView {
    Q_OBJECT

public:
    explicit CircleView(CircleModel& people, QWidget* parent = nullptr);

    /// Animates a post along every arrow.
    void send();
    QSize minimumSizeHint() const override { return {0, Theme(this).px(210)}; }
    int postsUnderWay() const { return static_cast<int>(m_departures.size()); }

signals:
    /// Emitted when the user double-clicks a person, or presses Enter on one.
    void authorChosen(const QByteArray& name);

protected:
    void changeEvent(QEvent* event) override;
    QRectF sceneBounds() const override;
    QRectF itemRect(const QModelIndex& index) const override;
    QModelIndex itemAt(QPointF point) const override;
    QModelIndexList reachableItems() const override { return topLevelRows(); }
    void paintScene(QPainter& painter, const QRectF& inSight) override;
    void dropped(const Drag& drag) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr QSizeF ringRadii{112, 140};
    static constexpr double authorRadius = 34;
    static constexpr double personRadius = 25;
    static constexpr double travelMs = 800;
    static constexpr double shineMs = 700; ///< How long the followers stay highlighted after a post arrives.

    /// Returns the line from the author's rim to this person's.
    QLineF wayTo(const QModelIndex& person) const;
    void paintPerson(QPainter& painter, const QModelIndex& index, const Theme& theme, double arrival) const;
    /// Paints the travelling posts, and returns the strength of the followers' highlight on arrival, from 0 to 1.
    double paintPosts(QPainter& painter, const Theme& theme);

    CircleModel& m_people;
    QElapsedTimer m_clock;
    std::deque<qint64> m_departures; ///< The time on m_clock at which each travelling post set off.
};

} // namespace lab::timeline
