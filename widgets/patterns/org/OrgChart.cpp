#include "widgets/patterns/org/OrgChart.h"

#include "models/patterns/org/OrgModel.h"
#include "widgets/theme/Paint.h"

#include <QKeyEvent>

namespace lab::org {
namespace {

QModelIndex departmentOf(const QModelIndex& index)
{
    return index.data(OrgModel::IsPersonRole).toBool() ? index.parent() : index;
}

bool isLit(const QModelIndex& index)
{
    return index.data(OrgModel::LitRole).toBool();
}

} // namespace

OrgChart::OrgChart(QWidget* parent) : CanvasView(tr("Org chart"), parent)
{
    connect(&m_glide, &PositionAnimator::moved, this, [this] {
        if (state() == EditingState)
            updateEditorGeometries();
        redraw();
    });
}

void OrgChart::setModel(QAbstractItemModel* model)
{
    // The layout holds plain indexes, so it is made anew before anyone else hears of a change. Nothing more may
    // happen then: the other views still hold theirs.
    connect(model, &QAbstractItemModel::layoutChanged, this, [this] {
        layOut();
        m_isLaidOut = true;
    });
    CanvasView::setModel(model);
}

void OrgChart::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    for (QModelIndex above = departmentOf(index).parent(); above.isValid(); above = above.parent()) {
        if (m_collapsed.remove(above.data(IdentityRole).toByteArray())) {
            m_isLaidOut = false;
            rebuildSoon();
        }
    }
    CanvasView::scrollTo(index, hint);
}

void OrgChart::toggleCollapsed(const QModelIndex& department)
{
    const QByteArray identity = departmentOf(department).data(IdentityRole).toByteArray();
    if (!m_collapsed.remove(identity))
        m_collapsed << identity;
    m_isLaidOut = false;
    rebuildSoon();
}

void OrgChart::layOut()
{
    const Theme theme = Theme(this).scaledTo(1);
    m_layout = ChartLayout(*model(), m_collapsed, theme.font(TextRole::Strong), theme.font(TextRole::Small));
    m_layoutFont = font();
    m_boxNumbers.clear();
    m_boxNumbers.reserve(std::ssize(m_layout.boxes));
    constexpr size_t mostGliding = 1000;
    PositionAnimator::Places places;
    for (const Box& box : m_layout.boxes) {
        m_boxNumbers.insert(box.identity, static_cast<size_t>(m_boxNumbers.size()));
        if (m_layout.boxes.size() <= mostGliding)
            places.insert(box.identity, box.rect.topLeft());
    }
    const QSignalBlocker untilTheNextFrame(m_glide);
    m_glide.moveTo(places);
}

void OrgChart::rebuild()
{
    if (!std::exchange(m_isLaidOut, true) || m_layoutFont != font())
        layOut();
    const double widthBefore = std::exchange(m_builtWidth, m_layout.bounds.width());
    refit(std::abs(m_builtWidth - widthBefore) < 0.15 * widthBefore);
}

const OrgChart::Box* OrgChart::boxOf(const QModelIndex& index) const
{
    const auto number = m_boxNumbers.constFind(departmentOf(index).data(IdentityRole).toByteArray());
    return number == m_boxNumbers.cend() ? nullptr : &m_layout.boxes[*number];
}

QRectF OrgChart::knobOf(const Box& box) const
{
    const double width = box.collapsed ? 28 : 14;
    return box.branches == 0 ? QRectF()
                             : QRectF(rectOf(box).center().x() - width / 2, rectOf(box).bottom() - 6, width, 14);
}

QRectF OrgChart::itemRect(const QModelIndex& index) const
{
    const Box* box = boxOf(index);
    if (box == nullptr)
        return {};
    for (const ChartLayout::Chip& chip : box->chips) {
        if (chip.person == index)
            return chip.rect.translated(rectOf(*box).topLeft());
    }
    return index == box->department ? QRectF(rectOf(*box).topLeft(), QSizeF(box->rect.width(), ChartLayout::nameHeight))
                                    : QRectF();
}

QModelIndex OrgChart::itemAt(QPointF point) const
{
    for (const Box& box : m_layout.boxes) {
        if (!rectOf(box).contains(point) && !knobOf(box).contains(point))
            continue;
        for (const ChartLayout::Chip& chip : box.chips) {
            if (chip.person.isValid() && chip.rect.contains(point - rectOf(box).topLeft()))
                return chip.person;
        }
        return box.department;
    }
    return {};
}

QModelIndexList OrgChart::reachableItems() const
{
    QModelIndexList items;
    for (const Box& box : m_layout.boxes)
        items << box.department;
    return items;
}

QModelIndex OrgChart::dropTarget(const Drag& drag) const
{
    const QModelIndex target = departmentOf(itemAt(drag.to));
    return target == drag.item || target == drag.item.parent() ? QModelIndex() : target;
}

void OrgChart::clickedAt(const QModelIndex& index, QPointF point)
{
    if (const Box* box = boxOf(index); box != nullptr && knobOf(*box).contains(point))
        toggleCollapsed(index);
}

void OrgChart::dropped(const Drag& drag)
{
    if (const QModelIndex target = dropTarget(drag); target.isValid()) {
        m_collapsed.remove(target.data(IdentityRole).toByteArray());
        model()->moveRow(drag.item.parent(), drag.item.row(), target, 0);
    }
}

void OrgChart::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && currentIndex().isValid())
        toggleCollapsed(currentIndex());
    else
        CanvasView::keyPressEvent(event);
}

void OrgChart::paintScene(QPainter& painter, const QRectF& inSight)
{
    const Theme theme = Theme(this).scaledTo(1);
    constexpr double leastZoomForText = 0.28;
    if (zoom() < leastZoomForText) {
        paintFromAfar(painter, inSight, theme);
        if (drag())
            paintDrag(painter, *drag(), theme);
        return;
    }

    // Highlighted connectors are drawn last, on top. Siblings beyond one edge of the view share the visible part of
    // their connectors, so only one of those is drawn.
    std::vector<const Box*> lit;
    QSet<std::pair<size_t, bool>> drawnTowards;
    for (const Box& box : m_layout.boxes) {
        if (!box.parent || !inSight.intersects(rectOf(box) | rectOf(m_layout.boxes[*box.parent])))
            continue;
        const double x = rectOf(box).center().x();
        const std::pair side(*box.parent, x < inSight.left());
        const bool isAside = x < inSight.left() || x > inSight.right();
        if (isLit(box.department))
            lit.push_back(&box);
        else if (!isAside || !drawnTowards.contains(side))
            paintConnector(painter, box, theme);
        if (isAside)
            drawnTowards << side;
    }
    for (const Box* box : lit)
        paintConnector(painter, *box, theme);
    const QModelIndex target = drag() ? dropTarget(*drag()) : QModelIndex();
    for (const Box& box : m_layout.boxes) {
        if (inSight.intersects(rectOf(box).adjusted(-8, -8, 8, 10)))
            paintBox(painter, box, theme, box.department == target);
    }
    if (drag())
        paintDrag(painter, *drag(), theme);
}

void OrgChart::paintFromAfar(QPainter& painter, const QRectF& inSight, const Theme& theme) const
{
    const Colors& colors = theme.colors();
    QList<QLineF> lines;
    std::vector<const Box*> boxes;
    QHash<size_t, QLineF> bars; // These are the horizontal lines above each department's children.
    for (const Box& box : m_layout.boxes) {
        const QRectF rect = rectOf(box);
        const QPointF bend(std::clamp(rect.center().x(), inSight.left(), inSight.right()),
                           rect.top() - ChartLayout::levelGap / 2);
        if (box.parent)
            bars.insert(*box.parent, {bars.value(*box.parent, {bend, bend}).p1(), bend});
        if (!inSight.intersects(rect))
            continue;
        boxes.push_back(&box);
        if (box.parent)
            lines << QLineF(bend, {bend.x(), rect.top()});
        if (box.branches > 0)
            lines << QLineF(bend.x(), rect.bottom(), bend.x(), rect.bottom() + ChartLayout::levelGap / 2);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(colors.line, 0));
    painter.drawLines(lines + bars.values());
    for (const Box* box : boxes) {
        const bool faulty = !box->department.data(OrgModel::FaultRole).toString().isEmpty();
        painter.fillRect(rectOf(*box),
                         faulty ? colors.danger : (isLit(box->department) ? theme.color(KeyType::Set) : colors.line));
    }
    if (const Box* target = drag() ? boxOf(dropTarget(*drag())) : nullptr)
        painter.fillRect(rectOf(*target).adjusted(-8, -8, 8, 8), colors.ring);
}

void OrgChart::paintConnector(QPainter& painter, const Box& box, const Theme& theme) const
{
    const QRectF above = rectOf(m_layout.boxes[box.parent.value_or(0)]);
    const QRectF below = rectOf(box);
    const double bend = below.top() - ChartLayout::levelGap * 0.42;
    const QPolygonF line{{above.center().x(), above.bottom()},
                         {above.center().x(), bend},
                         {below.center().x(), bend},
                         {below.center().x(), below.top()}};
    const bool lit = isLit(box.department);
    painter.setPen(QPen(lit ? theme.color(KeyType::Set) : theme.colors().line, lit ? 2.5 : 1.3, Qt::SolidLine,
                        Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

void OrgChart::paintBox(QPainter& painter, const Box& box, const Theme& theme, bool isTarget) const
{
    const Colors& colors = theme.colors();
    const QColor green = theme.color(KeyType::Set);
    const QRectF rect = rectOf(box);
    const bool lit = isLit(box.department);
    const bool faulty = !box.department.data(OrgModel::FaultRole).toString().isEmpty();
    const bool selected = selectionModel()->isSelected(box.department);
    const QColor fill = faulty ? colors.dangerSoft : (lit ? theme.soft(green) : colors.well);
    const QColor outline =
        faulty ? colors.danger : (lit ? green : (box.department == hoveredIndex() ? colors.muted : colors.line));
    drawBox(painter, rect, 8, blend(fill, colors.flash, flash(box.department)), outline, selected ? 2.5 : 1.1);
    if (isTarget)
        drawBox(painter, rect.adjusted(-4, -4, 4, 4), 11, {}, colors.ring, 2.5);
    drawLine(painter, QRectF(rect.left() + 5, rect.top(), rect.width() - 10, ChartLayout::nameHeight),
             box.department.data().toString(), theme.font(TextRole::Strong), colors.text, Qt::AlignHCenter);
    if (faulty)
        drawFaultBadge(painter, rect.topRight() + QPointF(-3, 3), theme);

    paintPeople(painter, box, theme);

    const QRectF knob = knobOf(box);
    if (knob.isEmpty())
        return;
    drawBox(painter, knob, 7, colors.card, outline);
    if (box.collapsed)
        drawLine(painter, knob.translated(0, -0.5), u'+' + QString::number(box.branches), theme.font(TextRole::Caption),
                 colors.text, Qt::AlignHCenter);
    else
        drawIcon(painter, knob.adjusted(2.5, 2.5, -2.5, -2.5), "minus", colors.muted);
}

void OrgChart::paintPeople(QPainter& painter, const Box& box, const Theme& theme) const
{
    const Colors& colors = theme.colors();
    const QRectF rect = rectOf(box);
    if (box.chips.empty())
        drawLine(painter, QRectF(rect.left(), rect.top() + ChartLayout::nameHeight - 3, rect.width(), 20),
                 tr("no people"), theme.font(TextRole::Small), colors.muted, Qt::AlignHCenter);
    for (const ChartLayout::Chip& chip : box.chips) {
        const QRectF at = chip.rect.translated(rect.topLeft());
        const bool chosen = isLit(chip.person);
        if (chip.person.isValid())
            drawBox(painter, at, 10, chosen ? colors.accent : colors.card,
                    chosen ? QColor() : (chip.person == hoveredIndex() ? colors.muted : colors.border));
        drawLine(painter, at.adjusted(3, -1, -3, -1), chip.text, theme.font(TextRole::Small),
                 chosen ? colors.onAccent : colors.text, Qt::AlignHCenter);
    }
}

void OrgChart::paintDrag(QPainter& painter, const Drag& drag, const Theme& theme) const
{
    const QRectF ghost = itemRect(drag.item).translated(drag.to - drag.from);
    const bool isPerson = drag.item.data(OrgModel::IsPersonRole).toBool();
    painter.setOpacity(0.9);
    drawBox(painter, ghost, isPerson ? 10 : 8, theme.colors().accent);
    drawLine(painter, ghost.adjusted(3, -1, -3, -1), drag.item.data().toString(),
             theme.font(isPerson ? TextRole::Small : TextRole::Strong), theme.colors().onAccent, Qt::AlignHCenter);
}

} // namespace lab::org
