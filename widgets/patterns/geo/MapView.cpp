#include "widgets/patterns/geo/MapView.h"

#include "widgets/theme/Paint.h"

#include <QApplication>
#include <QMouseEvent>

namespace lab::geo {
namespace {

constexpr double gripReach = 8;

/// Rounds a radius to three digits, within what the picture can draw.
double handyRadius(double metres)
{
    const double within = std::clamp(metres, 1.0, 5'000'000.0);
    const double unit = std::max(1.0, std::pow(10, std::floor(std::log10(within)) - 2));
    return std::round(within / unit) * unit;
}

} // namespace

MapView::MapView(PlacesModel& places, QWidget* parent) : DrawnView(tr("Map of the places"), parent), m_places(places)
{
    setAccessibleDescription(tr("The arrow keys move the circle, or with Shift the selected place. The square "
                                "brackets resize it. Page Up and Page Down select a place."));
    DrawnView::setModel(&places);
    setLeastHeight(120);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&places.subscription(), &KeySubscription::answered, this, &MapView::rebuildSoon);
}

QPointF MapView::pointOf(const QModelIndex& index) const
{
    const bool isHeld = m_drag && m_drag->hasMoved && m_drag->grip == Grip::Place && m_drag->place == index;
    return isHeld ? m_drag->last : m_projection.toPoint(m_places.at(index).position);
}

QRect MapView::visualRect(const QModelIndex& index) const
{
    return index.isValid() ? around(pointOf(index), Theme(this).px(gripReach)).toRect() : QRect();
}

QModelIndex MapView::indexAt(const QPoint& point) const
{
    QModelIndex nearest;
    double least = Theme(this).px(gripReach);
    for (const QModelIndex& index : topLevelRows()) {
        if (const double distance = QLineF(point, pointOf(index)).length(); distance <= least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

void MapView::setCircle(const Circle& circle)
{
    m_circle = circle;
    m_isCircleChosen = true;
    m_isFitDue = m_isFitDue || !QRectF(viewport()->rect()).contains(m_projection.toRect(circle.bounds()));
    rebuildSoon();
    emit circleChanged();
}

void MapView::changeCircle(Position centre, double radius)
{
    m_circle = Circle{centre, handyRadius(radius)};
    m_isCircleChosen = true;
    redraw();
    emit circleChanged();
}

void MapView::startAfresh()
{
    m_circle.reset();
    m_drag.reset();
    m_isCircleChosen = false;
    fit();
}

void MapView::fit()
{
    m_movedByUser = false;
    m_isFitDue = true;
    rebuildSoon();
}

void MapView::fitIfDue()
{
    const bool isResized = std::exchange(m_projection.size, QSizeF(viewport()->size())) != QSizeF(viewport()->size());
    std::vector<Position> wanted = m_places.outline().samples;
    const auto isOutside = [&](Position position) {
        return !QRectF(viewport()->rect()).contains(m_projection.toPoint(position));
    };
    m_isFitDue = m_isFitDue || (!m_movedByUser && (isResized || std::any_of(wanted.begin(), wanted.end(), isOutside)));
    if (!m_isFitDue || wanted.empty() || m_drag)
        return;
    m_isFitDue = false;
    if (m_circle && m_isCircleChosen) {
        for (const double bearing : {0, 90, 180, 270})
            wanted.push_back(onTheMap(m_circle->rimAt(bearing)));
    }
    const Area area = areaAround(wanted);
    m_projection.fit(area);
    if (!m_isCircleChosen) {
        const double degrees =
            std::max({area.height, area.width * m_projection.lonScale() / m_projection.scale / 2, 0.005});
        const Circle usual{m_projection.toPosition(m_projection.middle()),
                           handyRadius(0.35 * degrees * metresPerDegree)};
        if (std::exchange(m_circle, usual) != usual)
            emit circleChanged();
    }
}

void MapView::rebuild()
{
    fitIfDue();
    if (!m_places.outline().samples.empty() || !m_places.rows().empty())
        m_places.lookAt(m_projection.inSight());
}

void MapView::zoomAround(QPointF point, double factor)
{
    m_projection.zoomAround(point, factor);
    m_movedByUser = true;
    rebuildSoon();
}

MapView::Grip MapView::gripAt(QPointF point) const
{
    if (m_places.isWritable() && indexAt(point.toPoint()).isValid())
        return Grip::Place;
    if (!m_circle)
        return Grip::Map;
    const double beyondRim = (metresBetween(m_circle->centre, m_projection.toPosition(point)) - m_circle->radius)
                             / metresPerDegree * m_projection.scale;
    if (beyondRim > gripReach)
        return Grip::Map;
    const bool isAtCentre = QLineF(point, m_projection.toPoint(m_circle->centre)).length() < gripReach;
    return beyondRim < -gripReach || isAtCentre ? Grip::Circle : Grip::Rim;
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    const QModelIndex place = indexAt(event->pos());
    selectionModel()->setCurrentIndex(place, QItemSelectionModel::ClearAndSelect);
    if (event->button() != Qt::RightButton)
        m_drag = Drag{event->button() == Qt::LeftButton ? gripAt(point) : Grip::Map, place, point, point,
                      m_circle ? m_projection.toPoint(m_circle->centre) - point : QPointF()};
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (!m_drag) {
        constexpr std::array cursors{Qt::ArrowCursor, Qt::PointingHandCursor, Qt::SizeAllCursor, Qt::SizeHorCursor};
        viewport()->setCursor(cursors[static_cast<size_t>(gripAt(point))]);
        return;
    }
    if (!m_drag->hasMoved && (point - m_drag->from).manhattanLength() < QApplication::startDragDistance())
        return;
    m_drag->hasMoved = true;
    const QPointF distance = point - std::exchange(m_drag->last, point);
    if (m_drag->grip == Grip::Map) {
        m_projection.panBy(distance);
        m_movedByUser = true;
        rebuildSoon();
    } else if (m_circle && m_drag->grip == Grip::Circle) {
        changeCircle(m_projection.toPosition(point + m_drag->toCentre), m_circle->radius);
    } else if (m_circle && m_drag->grip == Grip::Rim) {
        changeCircle(m_circle->centre, metresBetween(m_circle->centre, m_projection.toPosition(point)));
    }
    redraw();
}

void MapView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const std::optional<Drag> ended = std::exchange(m_drag, std::nullopt);
    rebuildSoon();
    if (!ended || !ended->hasMoved || ended->grip == Grip::Map)
        return;
    if (ended->grip != Grip::Place)
        emit circleDropped();
    else if (ended->place.isValid())
        m_places.move(m_places.at(ended->place).member, m_projection.toPosition(ended->last));
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && m_places.isWritable() && !indexAt(event->pos()).isValid())
        emit placeRequested(event->pos());
    else
        mousePressEvent(event);
}

void MapView::wheelEvent(QWheelEvent* event)
{
    zoomAround(event->position(), std::pow(zoomStep, event->angleDelta().y() / 240.0));
}

QModelIndex MapView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    return action == MovePageUp || action == MovePageDown ? stepped(action == MovePageUp ? -1 : 1) : currentIndex();
}

void MapView::nudge(QPointF direction, bool movesPlace)
{
    const QPointF distance = direction * Theme(this).px(12);
    if (movesPlace && currentIndex().isValid() && m_places.isWritable()) {
        m_places.move(m_places.at(currentIndex()).member, m_projection.toPosition(pointOf(currentIndex()) + distance));
    } else if (!movesPlace && m_circle) {
        changeCircle(m_projection.toPosition(m_projection.toPoint(m_circle->centre) + distance), m_circle->radius);
    }
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (directions.contains(key))
        nudge(directions[key], event->modifiers().testFlag(Qt::ShiftModifier));
    else if (m_circle && (key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight))
        changeCircle(m_circle->centre,
                     key == Qt::Key_BracketLeft ? m_circle->radius / 1.25 : m_circle->radius * 1.25 + 1);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    else if (key == Qt::Key_0)
        fit();
    else if (key == Qt::Key_Escape && std::exchange(m_drag, std::nullopt))
        redraw();
    else
        DrawnView::keyPressEvent(event);
}

} // namespace lab::geo
