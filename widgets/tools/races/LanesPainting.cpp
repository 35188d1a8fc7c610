#include "models/base/Bytes.h"
#include "widgets/theme/Paint.h"
#include "widgets/tools/races/LanesView.h"
#include "widgets/tools/races/TurnWording.h"

#include <QScrollBar>

// How a LanesView paints. LanesView.cpp has its geometry and its gestures.
namespace lab::racing {

namespace {

QColor colorOfClient(const Theme& theme, int client)
{
    const std::array colors{theme.colors().accentText, theme.color(KeyType::List), theme.color(KeyType::Hash)};
    return colors.at(static_cast<size_t>(client) % colors.size());
}

} // namespace

void LanesView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_race.played() && m_race.programRace() == nullptr)
        return;
    const Theme theme(this);
    QPainter painter(viewport());
    for (int client = 0; client < m_clients; ++client) {
        const double x = cell(columnOfClient(client), 0).center().x();
        painter.setPen(QPen(blend(theme.colors().card, colorOfClient(theme, client), 0.35), 2, Qt::DotLine));
        painter.drawLine(
            QPointF(x, 0),
            QPointF(x, m_race.programRace() != nullptr ? viewport()->height() : cell(0, turnCount() - 1).bottom()));
    }
    if (!m_race.played()) {
        paintWaitingPrograms(painter, theme, *m_race.programRace());
        paintHeads(painter, theme);
        return;
    }
    // Only the rows in sight are painted, with one more on each side, which a drag may shift into sight.
    const int first = std::max(0, turnNear(0) - 1);
    const int end = std::min(turnCount(), turnNear(viewport()->height()) + 2);
    for (int turn = first; turn < end; ++turn) {
        const Turn& what = playedAt(turn).turn;
        const QPointF keys = cell(1, turn).center();
        paintNote(painter, theme, turn);
        painter.setPen(QPen(theme.colors().line, 1));
        if (what.kind == Turn::Kind::Step && !m_drag && !playedAt(turn).keySummary.isEmpty())
            painter.drawLine(QPointF(cardOf(turn).center().x(), keys.y()), keys);
        if (!m_drag || m_drag->from != turn)
            paintTurn(painter, theme, turn);
    }
    paintKeySummary(painter, theme, -1, m_played.before, m_played.before);
    const QString* before = first == 0 ? &m_played.before : &playedAt(first - 1).keySummary;
    for (int turn = first; turn < end && !(m_drag && m_drag->to != m_drag->from); ++turn) {
        const QString& keySummary = playedAt(turn).keySummary;
        paintKeySummary(painter, theme, turn, keySummary, *std::exchange(before, &keySummary));
    }
    paintHeads(painter, theme);
    if (m_drag)
        paintTurn(painter, theme, m_drag->from);
}

void LanesView::paintWaitingPrograms(QPainter& painter, const Theme& theme, const ProgramRace& race) const
{
    QTextOption centred(Qt::AlignCenter);
    centred.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.setFont(theme.font(TextRole::Mono));
    for (int client = 0; client < std::ssize(race.programs); ++client) {
        const QString command = toText(race.programs[static_cast<size_t>(client)].command.simplified());
        const QString text = command.isEmpty() ? tr("your program") : command;
        const QColor color = command.isEmpty() ? theme.colors().muted : colorOfClient(theme, client);
        QRectF card = laneRect(client);
        card.moveTop(theme.px(headHeight + 24));
        card.setHeight(painter.boundingRect(card.adjusted(10, 0, -10, 0), text, centred).height() + theme.px(28));
        drawBox(painter, card, 8, command.isEmpty() ? theme.colors().well : theme.soft(color),
                command.isEmpty() ? theme.colors().border : color);
        painter.setPen(command.isEmpty() ? color : theme.colors().text);
        painter.drawText(card.adjusted(10, 0, -10, 0), text, centred);
    }
    const QRectF middle(cell(1, 0).left(), 0, cell(1, 0).width(), viewport()->height());
    painter.setFont(theme.font(TextRole::Body));
    painter.setPen(theme.colors().muted);
    painter.drawText(middle,
                     m_race.runsPrograms()
                         ? tr("Running the programs…")
                         : tr("Nothing runs until you click \"Run one order\" or \"Try every order\"."),
                     centred);
}

void LanesView::paintHeads(QPainter& painter, const Theme& theme) const
{
    const auto head = [&](int column) {
        return QRectF(cell(column, 0).left(), 0, cell(column, 0).width(), theme.px(headHeight) - 4);
    };
    painter.fillRect(QRectF(0, 0, viewport()->width(), theme.px(headHeight) - 2), theme.colors().card);
    for (int client = 0; client < m_clients; ++client) {
        const QString role = m_race.roles().value(client);
        const QString name =
            role.isEmpty() ? tr("Client %1").arg(letterOf(client)) : tr("%1: %2").arg(letterOf(client), role);
        // The arguments at the end tell the lanes apart.
        const QFont font = theme.font(TextRole::Strong);
        drawLine(painter, head(columnOfClient(client)),
                 QFontMetricsF(font).elidedText(name, Qt::ElideMiddle, m_laneWidth - 2), font, theme.colors().text,
                 Qt::AlignHCenter);
    }
    const bool isOneKey = m_race.keys().size() == 1;
    drawLine(painter, head(1), isOneKey ? toText(m_race.keys().first()) : tr("In Redis"),
             theme.font(isOneKey ? TextRole::Mono : TextRole::Body), theme.colors().muted, Qt::AlignHCenter);
}

void LanesView::paintTurn(QPainter& painter, const Theme& theme, int turn) const
{
    const PlayedTurn& taken = playedAt(turn);
    const Colors& colors = theme.colors();
    const bool isStep = taken.turn.kind == Turn::Kind::Step;
    const bool isExpiry = taken.turn.kind == Turn::Kind::Expiry;
    const QColor color = isStep ? colorOfClient(theme, taken.turn.client) : (isExpiry ? colors.warning : colors.danger);
    const bool isCurrent = currentIndex().row() == turn;
    const QRectF card = cardOf(turn);
    drawBox(painter, card, 8, isExpiry ? colors.warningSoft : theme.soft(color), isCurrent ? colors.ring : color,
            isCurrent ? 2.5 : 1);

    QRectF room = card.adjusted(10, 0, -10, 0);
    if (!isStep) {
        drawIcon(painter, QRectF(room.topLeft(), QSizeF(theme.px(16), room.height())), isExpiry ? "clock" : "warning",
                 color);
        room.setLeft(room.left() + theme.px(22));
    }
    TurnWording wording = wordingOf(taken, m_race.programRace() != nullptr);
    const QFont font = theme.font(isStep ? TextRole::Mono : TextRole::Strong);
    // A key that heads the middle column can be spared.
    if (const QByteArrayList& keys = m_race.keys();
        keys.size() == 1 && textWidth(wording.what, font) > room.width() * (card.height() >= theme.px(38) ? 1 : 0.7))
        wording.what.replace(toText(keys.first()), "…");
    const QFont small = theme.font(TextRole::MonoSmall);
    const QColor outcome = taken.problem.isEmpty() ? colors.muted : colors.danger;
    if (card.height() >= theme.px(38) && !wording.outcome.isEmpty()) {
        const QRectF top(room.left(), room.center().y() - theme.px(18), room.width(), theme.px(19));
        drawLine(painter, top, wording.what, font, colors.text);
        const bool isSqueezed = textWidth(wording.outcome, small) > room.width() && needsTwoLines(theme, taken);
        drawLine(painter, top.translated(0, theme.px(17)), wording.outcome,
                 isSqueezed ? shrunkToFit(wording.outcome, theme.font(TextRole::Small), room.width(), theme.px(10))
                            : small,
                 outcome);
        return;
    }
    const double forOutcome = std::min(textWidth(wording.outcome, small),
                                       std::max(room.width() * 0.4, room.width() - textWidth(wording.what, font) - 6));
    drawLine(painter, room.adjusted(0, 0, -forOutcome - 6, 0), wording.what, font, colors.text);
    drawLine(painter, room.adjusted(room.width() - forOutcome, 0, 0, 0), wording.outcome, small, outcome);
}

void LanesView::paintNote(QPainter& painter, const Theme& theme, int turn) const
{
    const QString& note = playedAt(turn).note;
    if (note.isEmpty() || m_drag)
        return;
    const QRectF band(cell(0, turn).left() + 8, cell(0, turn).top() - theme.px(noteHeight) + 1,
                      m_keysWidth + m_laneWidth * m_clients - 16, theme.px(noteHeight) - 2);
    drawBox(painter, band, 6, theme.colors().warningSoft);
    drawLine(painter, band.adjusted(8, 0, -8, 0), note, theme.font(TextRole::Small), theme.colors().text,
             Qt::AlignHCenter);
}

void LanesView::paintKeySummary(QPainter& painter, const Theme& theme, int row, const QString& text,
                                const QString& before) const
{
    if (text.isEmpty() && m_race.programRace() != nullptr) // An order that was found by exploring has no summaries.
        return;
    const bool hasChanged = text != before;
    const double pitch = theme.px(summaryPitch);
    const QStringList lines = summaryInLines(text, before, std::max(1, qFloor((cell(1, row).height() - 6) / pitch)));
    const QFont font = theme.font(m_summaryLines > 1 ? TextRole::MonoSmall : TextRole::Mono);
    const QRectF room = cell(1, row);
    double widest = 0;
    for (const QString& line : lines)
        widest = std::max(widest, textWidth(line, font));
    QRectF box(0, 0, m_summaryLines > 1 ? room.width() - 8 : std::min(room.width() - 8, widest + 22),
               std::min(room.height() - 3, pitch * static_cast<double>(lines.size()) + theme.px(9)));
    box.moveCenter(room.center());
    const Colors& colors = theme.colors();
    drawBox(painter, box, 7, hasChanged ? colors.flash : colors.well, hasChanged ? colors.ring : colors.border);
    QRectF line(box.left() + 7, box.center().y() - pitch * static_cast<double>(lines.size()) / 2, box.width() - 14,
                pitch);
    for (const QString& each : lines) {
        drawLine(painter, line, each, font, colors.text, m_summaryLines > 1 ? Qt::AlignLeft : Qt::AlignHCenter);
        line.translate(0, pitch);
    }
}

} // namespace lab::racing
