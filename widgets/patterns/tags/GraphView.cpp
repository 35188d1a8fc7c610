#include "widgets/patterns/tags/GraphView.h"

#include "widgets/theme/Paint.h"

#include <QElapsedTimer>
#include <QKeyEvent>

#include <cmath>

namespace lab::tags {
namespace {

constexpr double postRadius = 8;
constexpr double labelWidth = 76;

GraphItemKind kindOf(const QModelIndex& index)
{
    return static_cast<GraphItemKind>(index.data(GraphModel::KindRole).toInt());
}

bool is(GraphItemKind kind, const QModelIndex& index)
{
    return index.isValid() && kindOf(index) == kind;
}

Term termOf(const QModelIndex& tag)
{
    return static_cast<Term>(tag.data(GraphModel::TermRole).toInt());
}

double usesOf(const QModelIndex& tag)
{
    return std::max(1.0, tag.data(GraphModel::UsesRole).toDouble());
}

/// Returns a radius whose area grows with a tag's uses. All are scaled down if the most used would be too large.
double tagRadius(double uses, double mostUses)
{
    constexpr double usesOfLargest = 13;
    constexpr double usesOfReadable = 4;
    const double share = uses * std::min(1.0, usesOfLargest / mostUses);
    return 8 + 10.5 * std::sqrt(std::max(share, std::min(uses, usesOfReadable)));
}

double distanceTo(const QLineF& line, QPointF point)
{
    const QPointF along = line.p2() - line.p1();
    const double share =
        QPointF::dotProduct(point - line.p1(), along) / std::max(1.0, QPointF::dotProduct(along, along));
    return QLineF(point, line.pointAt(std::clamp(share, 0.0, 1.0))).length();
}

/// Draws text on a patch of the background, so that links do not run through it.
void drawLabel(QPainter& painter, QPointF top, const QString& text, const QFont& font, const QColor& color,
               QColor background)
{
    const double width = std::min(labelWidth * font.pixelSize() / 12, textWidth(text, font));
    const QRectF rect(top.x() - width / 2, top.y(), width, 15);
    background.setAlphaF(0.8F);
    drawBox(painter, rect.adjusted(-2, 0, 2, 0), 4, background);
    drawLine(painter, rect.translated(0, -1), text, font, color, Qt::AlignHCenter);
}

} // namespace

GraphView::GraphView(QWidget* parent) : CanvasView(tr("Tag graph"), parent)
{
    m_settling.setInterval(16);
    connect(&m_settling, &QTimer::timeout, this, &GraphView::settleSome);
}

void GraphView::rearrange()
{
    m_forces.loosen();
    m_fitting = true;
    m_settling.start();
    fit();
}

void GraphView::rebuild()
{
    std::vector<ForceLayout::Node> nodes;
    std::vector<ForceLayout::Link> links;
    const QHash<QByteArray, double> before = std::exchange(m_radii, {});
    qsizetype known = 0;
    m_hasQuery = false;
    const QModelIndexList items = reachableItems();
    double mostUses = 1;
    for (const QModelIndex& index : items)
        mostUses = std::max(mostUses, usesOf(index));
    for (const QModelIndex& index : items) {
        if (is(GraphItemKind::Link, index)) {
            links.emplace_back(index.data(GraphModel::PostEndRole).toByteArray(),
                               index.data(GraphModel::TagEndRole).toByteArray());
            continue;
        }
        const QByteArray identity = index.data(IdentityRole).toByteArray();
        const double radius = is(GraphItemKind::Tag, index) ? tagRadius(usesOf(index), mostUses) : postRadius;
        m_radii.insert(identity, radius);
        // A post's label needs more room than the post.
        const double labelRoom = std::min(30.0, 12 + 2.2 * static_cast<double>(index.data().toString().size()));
        nodes.push_back({identity, is(GraphItemKind::Tag, index) ? radius + 4 : labelRoom});
        known += before.contains(identity) ? 1 : 0;
        m_hasQuery = m_hasQuery || termOf(index) != Term::Off;
    }
    m_forces.setGraph(nodes, links);
    const bool mostlyNew = 2 * known < m_radii.size();
    if (mostlyNew && !before.isEmpty())
        m_forces.loosen();
    m_fitting = m_fitting || mostlyNew;
    if (!m_forces.isSettled() && !m_settling.isActive()) {
        m_settling.start();
        settleSome();
    }
}

void GraphView::settleSome()
{
    // The first steps only throw nodes about, so a small graph is past them before its first frame.
    constexpr int mostSteps = 60;
    constexpr qint64 mostMsPerFrame = 4;
    QElapsedTimer frame;
    frame.start();
    for (int step = 0; step < mostSteps && !frame.hasExpired(mostMsPerFrame); ++step)
        m_forces.step();
    if (m_fitting || m_forces.isSettled())
        refit(!m_fitting);
    if (m_forces.isSettled()) {
        m_settling.stop();
        m_fitting = false;
    }
    redraw();
}

QRectF GraphView::sceneBounds() const
{
    QRectF bounds;
    for (auto node = m_radii.cbegin(); node != m_radii.cend(); ++node)
        bounds |= around(m_forces.position(node.key()), *node)
                      .adjusted(-labelWidth / 2 + postRadius, -6, labelWidth / 2 - postRadius, 18);
    return bounds;
}

QLineF GraphView::lineOf(const QModelIndex& link) const
{
    const QByteArray tag = link.data(GraphModel::TagEndRole).toByteArray();
    QLineF line(m_forces.position(link.data(GraphModel::PostEndRole).toByteArray()), m_forces.position(tag));
    if (line.length() > m_radii.value(tag) + 1)
        line.setLength(line.length() - m_radii.value(tag));
    return line;
}

QRectF GraphView::itemRect(const QModelIndex& index) const
{
    if (is(GraphItemKind::Link, index))
        return around(lineOf(index).center(), 4);
    return around(centreOf(index), m_radii.value(index.data(IdentityRole).toByteArray()));
}

QModelIndex GraphView::itemAt(QPointF point) const
{
    // The nearest item within reach wins, and a node counts as a little nearer than a link.
    QModelIndex nearest;
    double least = 6 / std::min(1.0, zoom());
    for (const QModelIndex& index : reachableItems()) {
        const double distance = is(GraphItemKind::Link, index)
                                    ? distanceTo(lineOf(index), point)
                                    : QLineF(centreOf(index), point).length() - itemRect(index).width() / 2 - 4;
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

void GraphView::clickedAt(const QModelIndex& index, QPointF /*point*/)
{
    if (is(GraphItemKind::Tag, index))
        model()->setData(index, static_cast<int>(termOf(index) == m_clickTerm ? Term::Off : m_clickTerm),
                         GraphModel::TermRole);
}

void GraphView::dragged(const Drag& drag)
{
    if (is(GraphItemKind::Tag, drag.item)
        || (is(GraphItemKind::Post, drag.item) && drag.modifiers.testFlag(Qt::ShiftModifier)))
        m_forces.place(drag.item.data(IdentityRole).toByteArray(), drag.to);
}

void GraphView::dropped(const Drag& drag)
{
    const QModelIndex target = itemAt(drag.to);
    if (is(GraphItemKind::Post, drag.item) && is(GraphItemKind::Tag, target)
        && !drag.modifiers.testFlag(Qt::ShiftModifier))
        model()->setData(drag.item, target.data(IdentityRole), GraphModel::LinkToRole);
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        clickedAt(currentIndex(), {});
    else
        CanvasView::keyPressEvent(event);
}

void GraphView::paintScene(QPainter& painter, const QRectF& inSight)
{
    // Zoomed out, text shrinks less than the picture does.
    const Theme theme = Theme(this).scaledTo(std::clamp(0.9 / zoom(), 1.0, 1.25));
    const QRectF near = inSight.adjusted(-labelWidth, -labelWidth, labelWidth, labelWidth);
    QModelIndexList items = reachableItems();
    items.removeIf(
        [&](const QModelIndex& item) { return !is(GraphItemKind::Link, item) && !near.intersects(itemRect(item)); });
    const std::array layers{std::pair(GraphItemKind::Link, &GraphView::paintLink),
                            std::pair(GraphItemKind::Post, &GraphView::paintPost),
                            std::pair(GraphItemKind::Tag, &GraphView::paintTag)};
    for (const auto& [kind, paint] : layers) {
        for (const QModelIndex& item : items) {
            if (is(kind, item))
                (this->*paint)(painter, item, theme);
        }
    }
    for (const QModelIndex& item : items) {
        if (item.data(GraphModel::FaultyRole).toBool())
            drawFaultBadge(painter, is(GraphItemKind::Link, item) ? itemRect(item).center() : itemRect(item).topRight(),
                           theme);
    }
    if (drag() && is(GraphItemKind::Post, drag()->item) && !drag()->modifiers.testFlag(Qt::ShiftModifier))
        paintLinking(painter, *drag(), theme);
}

void GraphView::paintLink(QPainter& painter, const QModelIndex& link, const Theme& theme) const
{
    const Colors& colors = theme.colors();
    const QLineF line = lineOf(link);
    const bool oneWay = link.data(GraphModel::FaultyRole).toBool();
    const bool matches = link.data(GraphModel::MatchesRole).toBool();
    if (selectionModel()->isSelected(link) || link == hoveredIndex()) {
        painter.setPen(QPen(blend(colors.card, colors.accentText, link == currentIndex() ? 0.6 : 0.25), 7,
                            Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line);
    }
    const QColor color =
        oneWay ? colors.danger : blend(matches ? theme.color(KeyType::Set) : colors.line, colors.ring, flash(link));
    painter.setPen(
        QPen(color, (matches || oneWay ? 2.2 : 1.3) + 2 * flash(link), oneWay ? Qt::DashLine : Qt::SolidLine));
    painter.drawLine(line);
}

void GraphView::paintPost(QPainter& painter, const QModelIndex& post, const Theme& theme) const
{
    constexpr double leastZoomForLabels = 0.5;
    const Colors& colors = theme.colors();
    const bool matches = post.data(GraphModel::MatchesRole).toBool();
    const QRectF rect = around(centreOf(post), postRadius + (matches ? 1.5 : 0));
    const QColor fill = matches ? theme.color(KeyType::Set) : blend(colors.line, colors.muted, m_hasQuery ? 0 : 0.6);
    drawBox(painter, rect, 4, blend(fill, colors.ring, flash(post)));
    if (matches)
        drawIcon(painter, rect.adjusted(3, 3, -3, -3), "check", colors.card);
    const bool marked = selectionModel()->isSelected(post) || post == hoveredIndex();
    if (marked)
        drawBox(painter, rect.adjusted(-3.5, -3.5, 3.5, 3.5), 6, {}, colors.accentText, post == currentIndex() ? 2 : 1);
    if (marked || matches || zoom() >= leastZoomForLabels)
        drawLabel(painter, {rect.center().x(), rect.bottom() + 2}, post.data().toString(), theme.font(TextRole::Small),
                  matches ? colors.text : colors.muted, colors.card);
}

void GraphView::paintTag(QPainter& painter, const QModelIndex& tag, const Theme& theme) const
{
    const Colors& colors = theme.colors();
    const Term term = termOf(tag);
    const QRectF rect = itemRect(tag);
    const double radius = rect.width() / 2;
    const QColor color = term == Term::None ? colors.danger : theme.color(KeyType::Set);
    const QColor fill = term == Term::Off ? colors.well : theme.soft(color);
    const QColor outline = term != Term::Off ? color : (tag == hoveredIndex() ? colors.muted : colors.line);
    drawBox(painter, rect, radius, blend(fill, colors.flash, flash(tag)), outline, term == Term::Off ? 1.5 : 2.5);
    if (selectionModel()->isSelected(tag) && hasFocus())
        drawBox(painter, rect.adjusted(-4, -4, 4, 4), radius + 4, {}, colors.accentText, 1.5);

    const QString name = tag.data().toString();
    const QFont font = shrunkToFit(name, theme.font(TextRole::Strong), rect.width() - 8, 13);
    if (textWidth(name, font) <= rect.width() - 4)
        drawLine(painter, rect.translated(0, -1), name, font, colors.text, Qt::AlignHCenter);
    else
        drawLabel(painter, {rect.center().x(), rect.center().y() - 7.5}, name, font, colors.text, fill);

    if (term == Term::Off)
        return;
    const QRectF badge(rect.center().x() - 21, rect.top() - 8, 42, 16);
    drawBox(painter, badge, 8, colors.card, color, 1.5);
    drawLine(painter, badge.translated(0, -0.5),
             term == Term::All ? tr("all") : (term == Term::Any ? tr("any") : tr("none")),
             theme.font(TextRole::Caption), colors.text, Qt::AlignHCenter);
}

void GraphView::paintLinking(QPainter& painter, const Drag& drag, const Theme& theme) const
{
    const QColor ring = theme.colors().ring;
    painter.setPen(QPen(ring, 2.5, Qt::DotLine, Qt::RoundCap));
    painter.drawLine(centreOf(drag.item), drag.to);
    if (const QModelIndex target = itemAt(drag.to); is(GraphItemKind::Tag, target))
        drawBox(painter, itemRect(target).adjusted(-4, -4, 4, 4), itemRect(target).width() / 2 + 4, {}, ring, 2.5);
}

} // namespace lab::tags
