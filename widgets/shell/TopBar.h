#pragma once

#include "models/server/Traffic.h"
#include "widgets/pane/Pane.h"
#include "widgets/shell/ConnectionButton.h"

namespace lab {

/// The connection, undo and redo, traffic, the layout and the appearance.
class TopBar : public QWidget {
    Q_OBJECT

public:
    /// The brand is as wide as `sidebar`, so that the buttons start above the pane.
    TopBar(Server& server, const QWidget& sidebar, QMenu* appearance, QWidget* parent = nullptr);

    void setPane(Pane& pane);
    void editLayout();

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QWidget* buildTraffic();
    void step(Direction direction);
    void presentHistory();

    Server& m_server;
    const QWidget& m_sidebar;
    Traffic m_traffic{m_server};
    Pane* m_pane = nullptr;
    QWidget* m_brand = new QWidget;
    ConnectionButton* m_connection = new ConnectionButton(m_server);
    QPushButton* m_undo;
    QPushButton* m_redo;
};

} // namespace lab
