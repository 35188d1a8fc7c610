#include "widgets/tools/races/OrderGrid.h"

#include "widgets/theme/Paint.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace lab::racing {

OrderGrid::OrderGrid(RaceModel& race) : DrawnView(tr("Orders")), m_race(race)
{
    setModel(&m_names);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    connect(&race, &RaceModel::changed, this, &OrderGrid::takeOrders);
    connect(&race, &RaceModel::explored, this, &OrderGrid::takeOrders);
    connect(this, &DrawnView::hovered, this,
            [this](const QModelIndex& index) { setToolTip(plainToolTip(index.data().toString())); });
}

void OrderGrid::takeOrders()
{
    const QScopedValueRollback following(m_isFollowing, true);
    static const std::vector<Exploration::TriedOrder> none;
    const std::vector<Exploration::TriedOrder>& orders = m_race.exploration() ? m_race.exploration()->orders : none;
    const auto isSame = [](const Exploration::TriedOrder& one, const Exploration::TriedOrder& other) {
        return one.kept == other.kept && one.order == other.order;
    };
    // Orders that stream in are appended, which leaves the scroll position alone.
    if (orders.size() < m_orders.size() || !std::equal(m_orders.begin(), m_orders.end(), orders.begin(), isSame)) {
        m_orders.clear();
        m_names.setStringList({});
    }
    const int known = m_names.rowCount();
    m_orders.insert(m_orders.end(), orders.begin() + known, orders.end());
    m_names.insertRows(known, static_cast<int>(m_orders.size()) - known);
    for (int row = known; row < m_names.rowCount(); ++row) {
        const Exploration::TriedOrder& tried = m_orders[static_cast<size_t>(row)];
        m_names.setData(m_names.index(row), (tried.kept ? tr("%1: keeps the promise") : tr("%1: breaks the promise"))
                                                .arg(QString::fromLatin1(formatOrder(tried.order))));
    }
    setVisible(!m_orders.empty());
    const Order& shown = m_race.order();
    const auto found = std::find_if(m_orders.begin(), m_orders.end(),
                                    [&](const Exploration::TriedOrder& tried) { return tried.order == shown; });
    setCurrentIndex(m_names.index(static_cast<int>(found - m_orders.begin())));
}

/// Picks the largest squares that fit into a few rows.
void OrderGrid::rebuild()
{
    const Theme theme(this);
    const int room = theme.px(window()->height() < theme.px(800) ? 60 : 112);
    const auto needed = [&] { return (m_names.rowCount() + m_columns - 1) / m_columns * m_pitch; };
    for (const int pitch : {30, 24, 20, 15, 11, 8}) {
        m_pitch = theme.px(pitch);
        m_columns = std::max(1, (width() - verticalScrollBar()->sizeHint().width()) / m_pitch);
        if (needed() <= room)
            break;
    }
    setFixedHeight(std::min(room, needed()));
    setContentHeight(needed());
}

QRect OrderGrid::visualRect(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    return {index.row() % m_columns * m_pitch, index.row() / m_columns * m_pitch - verticalScrollBar()->value(),
            m_pitch, m_pitch};
}

QModelIndex OrderGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    const QMap<CursorAction, int> steps{{MoveLeft, -1}, {MoveRight, 1}, {MoveUp, -m_columns}, {MoveDown, m_columns}};
    return stepped(steps.value(action));
}

void OrderGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    DrawnView::currentChanged(current, previous);
    if (current.isValid() && !m_isFollowing)
        m_race.play(m_orders[static_cast<size_t>(current.row())].order);
}

void OrderGrid::paintEvent(QPaintEvent* /*event*/)
{
    rebuildIfDue();
    const Theme theme(this);
    const Colors& colors = theme.colors();
    const bool hasIcons = m_pitch >= theme.px(15);
    const double gap = hasIcons ? m_pitch / 14.0 : 0.5;
    QPainter painter(viewport());
    for (int row = 0; row < m_names.rowCount(); ++row) {
        const bool kept = m_orders[static_cast<size_t>(row)].kept;
        const QRectF square = QRectF(visualRect(m_names.index(row))).adjusted(gap, gap, -gap, -gap);
        const bool isCurrent = currentIndex().row() == row;
        // Where there is no room for a sign, light and dark tell the two apart.
        const QColor fill = kept ? blend(colors.card, colors.good, hasIcons ? 0.16 : 0.4)
                                 : (hasIcons ? colors.dangerSoft : colors.danger);
        drawBox(painter, square, m_pitch / 5.0, fill, isCurrent ? colors.ring : QColor(), 2);
        const double inset = square.width() / 5;
        if (hasIcons)
            drawIcon(painter, square.adjusted(inset, inset, -inset, -inset), kept ? "check" : "close",
                     kept ? colors.good : colors.danger);
    }
}

} // namespace lab::racing
