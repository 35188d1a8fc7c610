#include "widgets/tools/commandline/TraceView.h"

#include "widgets/theme/Paint.h"
#include "widgets/theme/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace lab {

/// Paints all of a line's columns in one cell, so that output can run across them.
class TraceView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(TraceView& view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(&m_view);
        const Colors& colors = theme.colors();
        const TraceLine& line = m_view.m_model.line(index.row());
        const QColor fill = option.state.testFlag(QStyle::State_Selected) ? colors.accentSoft : colors.card;
        painter->fillRect(
            option.rect,
            blend(fill, colors.flash, line.hidden ? 0 : m_view.flashes().strength(QByteArray::number(line.group))));

        const QRectF row = option.rect.adjusted(theme.px(6), 0, -theme.px(6), 0);
        const double titleWidth = std::min<double>(row.width() * 0.22, theme.px(280));
        const QColor ink = line.group == m_view.m_newestGroup && !line.hidden ? colors.text : colors.muted;
        const QRectF title(row.left(), row.top(), titleWidth - 10, row.height());
        if (const bool hasTitle = line.startsGroup || option.rect.top() <= 0; line.isProgram)
            paintProgramName(*painter, title, hasTitle ? line.title : QString(), theme);
        else if (hasTitle)
            drawLine(*painter, title.translated(0, -1), line.title, theme.font(TextRole::Small), ink);
        const QRectF rest = row.adjusted(titleWidth, 0, 0, 0);
        if (line.kind == TraceLine::Kind::Command)
            paintCommand(*painter, rest, index, theme, ink);
        else
            drawLine(*painter, rest, line.text, theme.font(TextRole::Mono),
                     line.kind == TraceLine::Kind::Error ? colors.danger : ink);
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override
    {
        QToolTip::showText(event->globalPos(), plainToolTip(index.data(Qt::AccessibleTextRole).toString()), view);
        return true;
    }

private:
    /// Marks a program's line with a bar at its edge, and draws a chip with the program's name unless that is empty.
    static void paintProgramName(QPainter& painter, const QRectF& room, const QString& name, const Theme& theme)
    {
        const Colors& colors = theme.colors();
        painter.fillRect(QRectF(room.left() - theme.px(6), room.top(), theme.px(3), room.height()), colors.good);
        if (name.isEmpty())
            return;
        const QFont font = theme.font(TextRole::Small);
        QRectF chip = room.adjusted(0, 1, 0, -1);
        chip.setWidth(std::min(chip.width(), textWidth(name, font) + theme.px(30)));
        drawBox(painter, chip, 5, theme.background(Tone::Normal));
        drawIcon(painter, QRectF(chip.left() + theme.px(5), chip.top(), theme.px(13), chip.height()), "program",
                 colors.good);
        const QRectF label = chip.adjusted(theme.px(22), -1, -theme.px(4), -1);
        QString fitted = name;
        // The end of a file's name tells it from its like, as in `locks_safe.php`, so the interpreter gives way first.
        if (name.contains(u'.') && textWidth(name, font) > label.width())
            fitted = QFontMetricsF(font).elidedText(name.mid(name.indexOf(u' ') + 1), Qt::ElideLeft, label.width() - 1);
        drawLine(painter, label, fitted, font, colors.text);
    }
    void paintCommand(QPainter& painter, const QRectF& row, const QModelIndex& index, const Theme& theme,
                      const QColor& ink) const
    {
        const Colors& colors = theme.colors();
        const TraceLine& line = m_view.m_model.line(index.row());
        const auto text = [&](TraceModel::Column column) { return index.siblingAtColumn(column).data().toString(); };
        const QFont mono = theme.font(TextRole::Mono);
        QFont bold = mono;
        bold.setBold(true);

        const double timeWidth = row.width() > theme.px(520) ? theme.px(104) : 0;
        QString time = text(TraceModel::TimeColumn);
        if (line.entry.atomic || line.entry.slotBySlot)
            time = (line.entry.atomic ? TraceView::tr("atomic, %1") : TraceView::tr("by slot, %1")).arg(time);
        if (timeWidth > 0)
            drawLine(painter, row.translated(0, -1), time, theme.font(TextRole::Small), colors.muted, Qt::AlignRight);
        if (line.entry.atomic)
            painter.fillRect(QRectF(row.left() - theme.px(8), row.top(), 2, row.height()), colors.accentText);

        const double replyWidth = std::clamp<double>(row.width() * 0.24, theme.px(100), theme.px(420));
        const QRectF reply(row.right() - timeWidth - replyWidth, row.top(), replyWidth - 6, row.height());
        drawLine(painter, reply, text(TraceModel::ReplyColumn), mono, line.entry.failed ? colors.danger : ink);

        const QString command = text(TraceModel::CommandColumn);
        const QString name = command.section(u' ', 0, 0);
        const QRectF room(row.topLeft(), reply.bottomLeft() - QPointF(10, 0));
        drawLine(painter, room, name, bold, line.hidden ? colors.muted : colors.accentText);
        drawLine(painter, room.adjusted(std::min(room.width(), textWidth(name, bold)), 0, 0, 0),
                 command.mid(name.size()), mono, ink);
    }

    TraceView& m_view;
};

TraceView::TraceView(TraceModel& model, QWidget* parent) : Table(tr("Commands"), parent), m_model(model)
{
    setItemDelegate(new Delegate(*this));
    setSelectionMode(ExtendedSelection);
    setRowHeight(22);
    setEmptyText(tr("The commands behind each gesture will show here."));
    Table::setModel(&model);
    for (int column = TraceModel::CommandColumn; column < TraceModel::ColumnCount; ++column)
        hideColumn(column);

    connect(&model, &TraceModel::groupShown, this, [this](quint64 group) {
        m_newestGroup = group;
        flashes().start(QByteArray::number(group));
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        m_following = value == verticalScrollBar()->maximum();
        viewport()->update(); // The top line carries its group's title.
    });
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] {
        if (m_following)
            followNewest();
    });
}

void TraceView::followNewest()
{
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    m_following = true;
}

void TraceView::copyForRedisCli() const
{
    QList<int> rows;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (!selectionModel()->hasSelection() || selectionModel()->isSelected(m_model.index(row, 0)))
            rows << row;
    }
    QGuiApplication::clipboard()->setText(m_model.toRedisCli(rows));
}

void TraceView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copyForRedisCli();
    else if (event->key() == Qt::Key_Escape)
        clearSelection();
    else
        Table::keyPressEvent(event);
}

} // namespace lab
