#include "widgets/tools/races/LanesView.h"

#include "models/base/Bytes.h"
#include "widgets/controls/Controls.h"
#include "widgets/theme/Paint.h"
#include "widgets/tools/races/TurnWording.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace lab::racing {

LanesView::LanesView(RaceModel& race) : DrawnView(tr("Lanes")), m_race(race)
{
    setModel(&m_turns);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    connect(&race, &RaceModel::changed, this, &LanesView::takePlayedOrder);
    connect(&race, &RaceModel::started, this, [this] { redraw(); });
    connect(this, &DrawnView::hovered, this, [this](const QModelIndex& index) {
        viewport()->setCursor(index.isValid() ? Qt::OpenHandCursor : Qt::ArrowCursor);
        setToolTip(plainToolTip(index.data().toString()));
    });
}

void LanesView::takePlayedOrder()
{
    m_played = m_race.played().value_or(PlayedOrder());
    m_clients = std::max(1, static_cast<int>(m_race.roles().size()));
    m_summaryLines = static_cast<int>(m_played.before.count(u'\n')) + 1;
    QStringList lines;
    for (const PlayedTurn& taken : m_played.turns) {
        const TurnWording wording = wordingOf(taken, m_race.programRace() != nullptr);
        const QString who = taken.turn.kind == Turn::Kind::Step ? letterOf(taken.turn.client) + ": " : QString();
        lines << (who + wording.what + u' ' + wording.outcome).trimmed() + u'\n' + taken.keySummary
                     + (taken.note.isEmpty() ? QString() : u'\n' + taken.note);
        m_summaryLines = std::max(m_summaryLines, static_cast<int>(taken.keySummary.count(u'\n')) + 1);
    }
    const int current = m_wantedTurn >= 0 ? std::exchange(m_wantedTurn, -1) : currentIndex().row();
    if (lines != m_turns.stringList()) {
        m_drag.reset();
        m_turns.setStringList(lines);
    }
    rebuild();
    setCurrentIndex(m_turns.index(std::min(current, turnCount() - 1)));
    redraw();
}

void LanesView::rebuild()
{
    const Theme theme(this);
    fitColumns(theme);
    const auto noteRoom = [&](const PlayedTurn& taken) { return taken.note.isEmpty() ? 0 : theme.px(noteHeight); };
    const double comfortable = theme.px(std::max(32.0, 14 + summaryPitch * m_summaryLines));
    const double twoLines = theme.px(42);
    const auto rows = static_cast<double>(m_played.turns.size() + 1);
    double fixed = theme.px(headHeight);
    double tallRows = 0;
    for (const PlayedTurn& taken : m_played.turns) {
        fixed += noteRoom(taken);
        tallRows += needsTwoLines(theme, taken) ? 1 : 0;
    }
    m_comfortableHeight = qCeil(fixed + rows * comfortable + tallRows * std::max(0.0, twoLines - comfortable));
    const double room = viewport()->height() - fixed;
    const double share = room / rows >= twoLines ? room / rows : (room - tallRows * twoLines) / (rows - tallRows);
    const double usual = std::clamp<double>(share, theme.px(22), std::max<double>(comfortable, theme.px(80)));

    m_rows = {{static_cast<double>(theme.px(headHeight)), usual}};
    for (const PlayedTurn& taken : m_played.turns) {
        m_rows.push_back({m_rows.back().top + m_rows.back().height + noteRoom(taken),
                          needsTwoLines(theme, taken) ? std::max(usual, twoLines) : usual});
    }
    setContentHeight(qFloor(m_rows.back().top + m_rows.back().height));
    emit laidOut();
}

void LanesView::fitColumns(const Theme& theme)
{
    constexpr size_t mostMeasuredTurns = 100;
    const QFont font = theme.font(m_summaryLines > 1 ? TextRole::MonoSmall : TextRole::Mono);
    double widest = 0;
    for (size_t turn = 0; turn < std::min(m_played.turns.size(), mostMeasuredTurns); ++turn) {
        for (const QString& line : m_played.turns[turn].keySummary.split(u'\n'))
            widest = std::max(widest, textWidth(line, font));
    }
    const double width = viewport()->width();
    const double usual = std::min<double>(theme.px(m_summaryLines > 1 ? 250 : 190), width / (m_clients + 1));
    m_keysWidth = std::clamp(widest + 32, usual, std::max(usual, width - theme.px(320) * m_clients));
    m_laneWidth = std::min<double>(theme.px(450), (width - m_keysWidth) / m_clients);
}

bool LanesView::needsTwoLines(const Theme& theme, const PlayedTurn& taken) const
{
    if (taken.problem.isEmpty() && (taken.sent.empty() || !(taken.sent.back().atomic || taken.sent.back().failed)))
        return false;
    const TurnWording wording = wordingOf(taken, m_race.programRace() != nullptr);
    return textWidth(wording.what, theme.font(TextRole::Mono))
               + textWidth(wording.outcome, theme.font(TextRole::MonoSmall))
           > m_laneWidth - 42;
}

QRect LanesView::laneRect(int client) const
{
    return cell(columnOfClient(client), -1).adjusted(8, 0, -8, 0).toRect();
}

int LanesView::turnNear(int y) const
{
    const auto below = std::ranges::upper_bound(m_rows, y + verticalScrollBar()->value(), {}, &Row::top);
    return std::clamp(static_cast<int>(below - m_rows.begin()) - 2, 0, std::max(0, turnCount() - 1));
}

QModelIndex LanesView::indexAt(const QPoint& point) const
{
    const QModelIndex index = m_turns.index(turnNear(point.y()));
    return visualRect(index).contains(point) ? index : QModelIndex();
}

QSize LanesView::minimumSizeHint() const
{
    return {0, Theme(this).px(120)};
}

QRectF LanesView::cell(int column, int row) const
{
    const double margin = (viewport()->width() - m_keysWidth - m_laneWidth * m_clients) / 2;
    const double left = margin + (column < 2 ? column * m_laneWidth : m_keysWidth + (column - 1) * m_laneWidth);
    const Row& place = m_rows[static_cast<size_t>(std::min<qsizetype>(row + 1, std::ssize(m_rows) - 1))];
    return {left, place.top - verticalScrollBar()->value(), column == 1 ? m_keysWidth : m_laneWidth, place.height};
}

double LanesView::shiftOf(int turn) const
{
    if (!m_drag)
        return 0;
    const double gap = cell(0, m_drag->from).height();
    if (turn > m_drag->from && turn <= m_drag->to)
        return -gap;
    return turn < m_drag->from && turn >= m_drag->to ? gap : 0;
}

QRectF LanesView::cardOf(int turn) const
{
    const Turn& what = playedAt(turn).turn;
    const QRectF room = cell(columnOfClient(what.client), turn).translated(0, shiftOf(turn));
    const double air = std::max(1.5, (room.height() - Theme(this).px(52)) / 2);
    QRectF card = room.adjusted(8, air, -8, -air);
    if (what.kind == Turn::Kind::Expiry)
        card.setRight(cell(m_clients, 0).right() - 8);
    if (m_drag && m_drag->from == turn)
        card.moveTop(m_drag->y - m_drag->grip);
    return card;
}

QRect LanesView::visualRect(const QModelIndex& index) const
{
    return index.isValid() && index.row() < std::ssize(m_played.turns) ? cardOf(index.row()).toRect() : QRect();
}

void LanesView::scrollTo(const QModelIndex& index, ScrollHint /*hint*/)
{
    scrollIntoSight(visualRect(index), Theme(this).px(headHeight));
}

QModelIndex LanesView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    return stepped(action == MoveUp ? -1 : (action == MoveDown ? 1 : 0));
}

void LanesView::moveTurn(int from, int to)
{
    if (from < 0 || to < 0 || to >= turnCount() || from == to)
        return;
    m_wantedTurn = to;
    m_race.move(static_cast<size_t>(from), static_cast<size_t>(to));
}

void LanesView::addCrash()
{
    // If no step is selected, the crash goes before the first client's last step.
    const auto isFirstClients = [](const PlayedTurn& taken) { return taken.turn == Turn(); };
    const auto last = std::find_if(m_played.turns.rbegin(), m_played.turns.rend(), isFirstClients);
    const int current = currentIndex().row();
    const bool isStep = current >= 0 && playedAt(current).turn.kind == Turn::Kind::Step;
    m_wantedTurn = isStep ? current : static_cast<int>(m_played.turns.rend() - last) - 1;
    if (m_wantedTurn >= 0)
        m_race.insert(static_cast<size_t>(m_wantedTurn), {Turn::Kind::Crash, playedAt(m_wantedTurn).turn.client});
}

void LanesView::addExpiry()
{
    m_wantedTurn = currentIndex().isValid() ? currentIndex().row() : turnCount();
    m_race.insert(static_cast<size_t>(m_wantedTurn), {Turn::Kind::Expiry});
}

void LanesView::keyPressEvent(QKeyEvent* event)
{
    const int row = m_wantedTurn >= 0 ? m_wantedTurn : currentIndex().row();
    const bool isVertical = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (isVertical && event->modifiers().testFlag(Qt::ShiftModifier))
        moveTurn(row, row + (event->key() == Qt::Key_Up ? -1 : 1));
    else if (event->key() != Qt::Key_Delete && event->key() != Qt::Key_Backspace)
        DrawnView::keyPressEvent(event);
    else if (row >= 0 && row < turnCount() && playedAt(row).turn.kind != Turn::Kind::Step)
        m_race.remove(static_cast<size_t>(row));
}

void LanesView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    setCurrentIndex(index);
    if (index.isValid() && event->button() == Qt::LeftButton)
        m_drag = {index.row(), index.row(), event->pos().y() - visualRect(index).top(), event->pos().y()};
}

void LanesView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag)
        return;
    m_drag->y = event->pos().y();
    m_drag->to = turnNear(qRound(cardOf(m_drag->from).center().y()));
    scrollIntoSight(cell(0, m_drag->to).toRect(), Theme(this).px(headHeight));
    redraw();
}

void LanesView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, {}))
        moveTurn(drag->from, drag->to);
    redraw();
}

void LanesView::contextMenuEvent(QContextMenuEvent* event)
{
    const int row = currentIndex().row();
    if (row < 0)
        return;
    const bool isStep = playedAt(row).turn.kind == Turn::Kind::Step;
    QMenu* menu = transientMenu(this);
    menu->addAction(tr("Move up"), this, [this, row] { moveTurn(row, row - 1); })->setEnabled(row > 0);
    menu->addAction(tr("Move down"), this, [this, row] { moveTurn(row, row + 1); })->setEnabled(row + 1 < turnCount());
    menu->addSeparator();
    if (isStep) {
        menu->addAction(tr("Crash before this step"), this, &LanesView::addCrash);
        menu->addAction(tr("Let time run out before this step"), this, &LanesView::addExpiry);
    } else {
        menu->addAction(tr("Remove"), this, [this, row] { m_race.remove(static_cast<size_t>(row)); });
    }
    menu->popup(event->globalPos());
}

} // namespace lab::racing
