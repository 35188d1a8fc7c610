#pragma once

#include "models/teaching/races/RaceModel.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/DrawnView.h"

#include <QStringListModel>

namespace lab::racing {

/// Draws one order of a race's turns from top to bottom, each on its client's lane, with what the keys hold after it. A
/// turn is a client's step, a crash or an expiry. It is moved by dragging, or with Shift and the arrows.
class LanesView : public DrawnView {
    Q_OBJECT

public:
    explicit LanesView(RaceModel& race);

    /// Inserts a crash before the current turn, or before the first client's last step if no step is current.
    void addCrash();
    /// Inserts an expiry before the current turn, or else at the end.
    void addExpiry();

    /// Returns the left and right edges of a client's lane, as those of a rectangle.
    QRect laneRect(int client) const;

    /// Returns the height below which the rows become compact.
    int comfortableHeight() const { return m_comfortableHeight; }

    QModelIndex indexAt(const QPoint& point) const override;
    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    QSize minimumSizeHint() const override;

signals:
    /// Emitted when the lanes may have moved.
    void laidOut();

protected:
    void rebuild() override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr double headHeight = 28;
    static constexpr double noteHeight = 20;
    static constexpr double summaryPitch = 15;
    static int columnOfClient(int client) { return client == 0 ? 0 : client + 1; }

    struct Drag {
        int from = 0;
        int to = 0;
        int grip = 0; ///< The pixels from the card's top to the mouse.
        int y = 0;
    };

    struct Row {
        double top = 0; ///< Where it starts in the content, below its turn's note.
        double height = 0;
    };

    void takePlayedOrder();
    void fitColumns(const Theme& theme);
    /// Returns whether a turn's reply explains too much to be cut, and does not fit beside its command.
    bool needsTwoLines(const Theme& theme, const PlayedTurn& taken) const;
    void moveTurn(int from, int to);
    const PlayedTurn& playedAt(int turn) const { return m_played.turns[static_cast<size_t>(turn)]; }
    int turnCount() const { return m_turns.rowCount(); }
    /// Returns how far a turn moves down while another is dragged past it.
    double shiftOf(int turn) const;
    /// Returns a cell's rectangle. Column 1, after the first client's, shows the keys. Row -1 is the start.
    QRectF cell(int column, int row) const;
    QRectF cardOf(int turn) const;
    /// Returns the turn whose row is at this height of the viewport, or else the nearest one.
    int turnNear(int y) const;
    /// Paints the whole command line of each program that waits for a click.
    void paintWaitingPrograms(QPainter& painter, const Theme& theme, const ProgramRace& race) const;
    void paintHeads(QPainter& painter, const Theme& theme) const;
    void paintTurn(QPainter& painter, const Theme& theme, int turn) const;
    void paintNote(QPainter& painter, const Theme& theme, int turn) const;
    void paintKeySummary(QPainter& painter, const Theme& theme, int row, const QString& text,
                         const QString& before) const;

    RaceModel& m_race;
    QStringListModel m_turns; ///< The turns in words, for the keyboard and for screen readers.
    PlayedOrder m_played;
    int m_clients = 2;
    int m_summaryLines = 1;
    std::vector<Row> m_rows{Row()}; ///< The start, and then each turn.
    double m_laneWidth = 0;
    double m_keysWidth = 0;
    int m_comfortableHeight = 0;
    std::optional<Drag> m_drag;
    int m_wantedTurn = -1; ///< The turn to make current once the changed order has been played, or -1.
};

} // namespace lab::racing
