#include "widgets/patterns/timeline/CircleView.h"

#include "widgets/theme/Paint.h"

#include <QMouseEvent>

#include <numbers>

namespace lab::timeline {

CircleView::CircleView(CircleModel& people, QWidget* parent) : CanvasView(tr("Followers"), parent), m_people(people)
{
    setModel(&people);
    m_clock.start();
}

void CircleView::send()
{
    constexpr qint64 leastGapMs = 90; // Posts that were closer together would only blur.
    if (isVisible() && (m_departures.empty() || m_clock.elapsed() - m_departures.back() >= leastGapMs))
        m_departures.push_back(m_clock.elapsed());
    redraw();
}

void CircleView::changeEvent(QEvent* event)
{
    CanvasView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fit(); // Only the whole circle makes sense.
}

QRectF CircleView::sceneBounds() const
{
    const QPointF corner(ringRadii.width() + personRadius + 4, ringRadii.height() + personRadius + 4);
    return {-corner, corner};
}

QRectF CircleView::itemRect(const QModelIndex& index) const
{
    if (index.row() == 0)
        return around({}, authorRadius);
    const double angle = 2 * std::numbers::pi * (index.row() - 1) / (model()->rowCount() - 1);
    return around({ringRadii.width() * std::sin(angle), -ringRadii.height() * std::cos(angle)}, personRadius);
}

QModelIndex CircleView::itemAt(QPointF point) const
{
    for (const QModelIndex& index : reachableItems()) {
        if (itemRect(index).contains(point))
            return index;
    }
    return {};
}

QLineF CircleView::wayTo(const QModelIndex& person) const
{
    const QLineF whole({}, itemRect(person).center());
    return {whole.pointAt((authorRadius + 3) / whole.length()), whole.pointAt(1 - (personRadius + 2) / whole.length())};
}

void CircleView::dropped(const Drag& drag)
{
    if (const QModelIndex target = itemAt(drag.to); target.isValid() && target != drag.item)
        m_people.follow(drag.item, target);
}

void CircleView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const QModelIndex index = indexAt(event->pos()); index.isValid())
        emit authorChosen(m_people.at(index).name);
}

void CircleView::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex current = currentIndex();
    if (current.row() > 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit authorChosen(m_people.at(current).name);
    else if (current.row() > 0 && event->key() == Qt::Key_Space && m_people.at(current).followsAuthor)
        m_people.removeRow(current.row());
    else if (current.row() > 0 && event->key() == Qt::Key_Space)
        m_people.follow(current, model()->index(0, 0));
    else
        CanvasView::keyPressEvent(event);
}

void CircleView::paintPerson(QPainter& painter, const QModelIndex& index, const Theme& theme, double arrival) const
{
    const Colors& colors = theme.colors();
    const Person& person = m_people.at(index);
    const QRectF rect = itemRect(index);
    const QColor color = theme.color(KeyType::List);
    const bool isLinked = person.isAuthor || person.followsAuthor;
    const QColor fill = blend(isLinked ? theme.soft(color) : colors.well, colors.flash,
                              std::max(flash(index), person.followsAuthor ? arrival : 0));
    drawBox(painter, rect, rect.width() / 2, fill, isLinked ? color : colors.line, person.isAuthor ? 3.5 : 1.5);
    if (selectionModel()->isSelected(index) || index == hoveredIndex())
        drawBox(painter, rect.adjusted(-4, -4, 4, 4), rect.width() / 2 + 4, {}, colors.accentText,
                index == currentIndex() ? 2 : 1);
    const QString name = index.data().toString();
    drawLine(painter, rect.adjusted(2, -1, -2, -1), name,
             shrunkToFit(name, theme.font(person.isAuthor ? TextRole::Heading : TextRole::Body), rect.width() - 6, 11),
             isLinked ? colors.text : colors.muted, Qt::AlignHCenter);
}

double CircleView::paintPosts(QPainter& painter, const Theme& theme)
{
    std::erase_if(m_departures, [this](qint64 departure) {
        return static_cast<double>(m_clock.elapsed() - departure) > travelMs + shineMs;
    });
    double arrival = 0;
    for (const qint64 departure : m_departures) {
        const auto age = static_cast<double>(m_clock.elapsed() - departure);
        if (age > travelMs) {
            arrival = std::max(arrival, 1 - (age - travelMs) / shineMs);
            continue;
        }
        for (const QModelIndex& index : reachableItems()) {
            if (m_people.at(index).followsAuthor)
                drawBox(painter, around(wayTo(index).pointAt(age / travelMs), 8), 4, theme.colors().ring,
                        theme.colors().card, 1.5);
        }
    }
    if (!m_departures.empty())
        repaintAfter(painter, frameMs);
    return arrival;
}

void CircleView::paintScene(QPainter& painter, const QRectF& /*inSight*/)
{
    const Theme theme = Theme(this).scaledTo(std::clamp(0.9 / zoom(), 1.0, 1.2));
    for (const QModelIndex& index : reachableItems()) {
        const Person& person = m_people.at(index);
        if (person.isAuthor)
            continue;
        const QLineF way = wayTo(index);
        const QPointF aside =
            QPointF(way.dy(), -way.dx()) / way.length() * (person.followsAuthor && person.isFollowed ? 5 : 0);
        if (person.isFollowed)
            drawArrow(painter, QLineF(way.p2(), way.p1()).translated(-aside), theme.colors().line, 1);
        if (person.followsAuthor)
            drawArrow(painter, way.translated(aside * 0.6), theme.color(KeyType::List), 2.5);
    }
    const double arrival = paintPosts(painter, theme);
    for (const QModelIndex& index : reachableItems())
        paintPerson(painter, index, theme, arrival);
    if (drag() && drag()->item.isValid())
        drawArrow(painter, {itemRect(drag()->item).center(), drag()->to}, theme.colors().ring, 2.5);
}

} // namespace lab::timeline
