#include "widgets/patterns/timeline/FeedsView.h"

#include "models/base/Bytes.h"
#include "widgets/theme/Paint.h"

#include <QScrollBar>
#include <QTextLayout>

namespace lab::timeline {

FeedsView::FeedsView(FeedsModel& feeds, QWidget* parent) : DrawnView(tr("Feeds"), parent), m_feeds(feeds)
{
    setModel(&feeds);
    setLeastHeight(headingHeight + cardPitch);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
}

int FeedsView::columnsInSight() const
{
    return std::min(static_cast<int>(m_feeds.columns().size()), std::max(2, viewport()->width() / Theme(this).px(134)));
}

QRect FeedsView::columnRect(int column) const
{
    const int pitch = (viewport()->width() + gap) / std::max(1, columnsInSight());
    return {column * pitch, 0, pitch - gap, viewport()->height()};
}

QRect FeedsView::visualRect(const QModelIndex& index) const
{
    if (!index.isValid() || m_feeds.at(index).column >= columnsInSight())
        return {};
    const Theme theme(this);
    const QRect column = columnRect(m_feeds.at(index).column);
    const int top = theme.px(headingHeight + cardPitch * m_feeds.at(index).place) - verticalScrollBar()->value();
    return {column.left(), top, column.width(), theme.px(cardPitch) - gap};
}

QModelIndex FeedsView::indexAt(const QPoint& point) const
{
    return point.y() < Theme(this).px(headingHeight) ? QModelIndex() : DrawnView::indexAt(point);
}

void FeedsView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/)
{
    scrollIntoSight(visualRect(index), Theme(this).px(headingHeight));
}

void FeedsView::rebuild()
{
    int deepest = 0;
    for (const FeedItem& item : m_feeds.rows())
        deepest = std::max(deepest, item.place + 1);
    setContentHeight(Theme(this).px(headingHeight + cardPitch * deepest) - gap);
}

QModelIndex FeedsView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    if (!currentIndex().isValid())
        return model()->index(0, 0);
    const QMap<CursorAction, QPoint> steps{
        {MoveLeft, {-1, 0}}, {MoveRight, {1, 0}}, {MoveUp, {0, -1}}, {MoveDown, {0, 1}}};
    const QPoint step = steps.value(action);
    const FeedItem& current = m_feeds.at(currentIndex());
    for (int column = current.column + step.x(); column >= 0 && column < columnsInSight(); column += step.x()) {
        QModelIndex next;
        for (const QModelIndex& index : topLevelRows()) {
            if (m_feeds.at(index).column == column && m_feeds.at(index).place <= current.place + step.y())
                next = index;
        }
        if (next.isValid() || step.x() == 0)
            return next.isValid() ? next : currentIndex();
    }
    return currentIndex();
}

void FeedsView::paintHeading(QPainter& painter, int column, const Theme& theme) const
{
    const Colors& colors = theme.colors();
    const FeedColumn& list = m_feeds.columns()[static_cast<size_t>(column)];
    const QRect room = columnRect(column);
    const QRect line(room.left() + 2, -2, room.width() - 4, theme.px(headingHeight));
    const QString length = grouped(list.length);
    drawLine(painter, line, length, theme.font(TextRole::Small), colors.muted, Qt::AlignRight);
    drawLine(painter, QRectF(line).adjusted(0, 0, -textWidth(length, theme.font(TextRole::Small)) - 4, 0),
             (list.kind == TimelineKind::Own ? tr("Posts by %1") : tr("Home of %1")).arg(toShortText(list.user)),
             theme.font(TextRole::Strong), colors.text);

    const auto isHere = [column](const FeedItem& item) { return item.column == column; };
    if (std::any_of(m_feeds.rows().begin(), m_feeds.rows().end(), isHere))
        return;
    const QRect below = room.adjusted(0, line.height(), 0, 0);
    drawBox(painter, below, 8, {}, colors.border);
    painter.setFont(theme.font(TextRole::Small));
    painter.setPen(list.problem.isEmpty() ? colors.muted : colors.danger);
    painter.drawText(below.adjusted(6, 0, -6, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     list.problem.isEmpty() ? tr("Nothing on this page.") : tr("This list cannot be read."));
}

void FeedsView::paintCard(QPainter& painter, const QModelIndex& index, const Theme& theme) const
{
    const Colors& colors = theme.colors();
    const TimelineEntry& entry = m_feeds.at(index).entry;
    const QRect card = visualRect(index);
    const QModelIndex pointed =
        hoveredIndex().isValid() ? hoveredIndex() : selectionModel()->selectedIndexes().value(0);
    const bool isCopy = pointed.isValid() && m_feeds.at(pointed).entry == entry;
    const bool isAuthors = entry.uid == m_feeds.columns().front().user;
    const QColor fill =
        !entry.isSound ? colors.dangerSoft : (isAuthors ? theme.soft(theme.color(KeyType::List)) : colors.well);
    drawBox(painter, card, 8, blend(fill, colors.flash, flash(index)), isCopy ? colors.accentText : QColor(),
            selectionModel()->isSelected(index) ? 2 : 1);

    const QFont small = theme.font(TextRole::Small);
    QFont bold = small;
    bold.setBold(true);
    const QRectF top(card.left() + 8, card.top() + theme.px(3), card.width() - 16, theme.px(18));
    const QDateTime time = entry.time ? QDateTime::fromSecsSinceEpoch(*entry.time) : QDateTime();
    const QString when = locale().toString(time, time.date() == QDate::currentDate() ? tr("HH:mm") : tr("d MMM"));
    drawLine(painter, top, when, small, colors.muted, Qt::AlignRight);
    drawLine(painter, top.adjusted(0, 0, -textWidth(when, small) - 4, 0),
             entry.isSound ? toShortText(entry.uid.value_or(entry.tid ? '#' + *entry.tid : "?"))
                           : tr("Not a JSON object"),
             bold, entry.isSound ? colors.text : colors.danger);

    // The text gets two lines, and the second is elided.
    const QString text = index.data().toString();
    QTextLayout layout(text, small);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(top.width());
    layout.endLayout();
    drawLine(painter, top.translated(0, theme.px(18)), text.left(first.textLength()).trimmed(), small, colors.text);
    drawLine(painter, top.translated(0, theme.px(35)), text.mid(first.textLength()), small, colors.text);
}

void FeedsView::paintEvent(QPaintEvent* /*event*/)
{
    rebuildIfDue();
    const Theme theme(this);
    QPainter painter(viewport());
    for (int column = 0; column < columnsInSight(); ++column)
        paintHeading(painter, column, theme);
    painter.setClipRect(viewport()->rect().adjusted(0, theme.px(headingHeight), 0, 0));
    for (const QModelIndex& index : topLevelRows()) {
        if (visualRect(index).intersects(viewport()->rect()))
            paintCard(painter, index, theme);
    }
}

} // namespace lab::timeline
