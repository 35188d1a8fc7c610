#pragma once

#include "models/patterns/locks/LockLog.h"
#include "models/patterns/locks/NodesModel.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/DrawnView.h"

namespace lab::locks {

/// Draws a card for each node, with its holder and expiry. A node of the sandbox has three buttons, which the keys P, S
/// and R press too.
class NodesView : public DrawnView {
    Q_OBJECT

public:
    enum class Button { Pause, Stop, Restart };

    NodesView(NodesModel& nodes, const LockLog& log, QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;
    QRect buttonRect(const QModelIndex& index, Button button) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Button> buttonAt(QPoint point) const;
    void press(const QModelIndex& index, Button button);
    void paintNode(QPainter& painter, const QModelIndex& index, const Theme& theme) const;

    NodesModel& m_nodes;
    const LockLog& m_log;
};

/// Returns a client's colour, which is the same on the nodes and on the lanes.
QColor colorOf(const QByteArray& client, const Theme& theme);

} // namespace lab::locks
