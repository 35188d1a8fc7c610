#pragma once

#include "models/server/Traffic.h"
#include "widgets/pane/Pane.h"
#include "widgets/shell/ConnectionButton.h"

namespace lab {

/// The connection, undo and redo, time, traffic, the layout and the appearance.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(Server& server, QMenu* appearance, QWidget* parent = nullptr);

    /// The brand stands above the sidebar. With no sidebar, a menu of the patterns takes its place.
    void setSidebarWidth(int width);
    void setPane(Pane& pane);
    void editLayout();

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

signals:
    void patternChosen(const lab::Pattern& pattern);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* buildTraffic();
    QPushButton* buildSkip();
    void step(Direction direction);
    void presentHistory();

    Server& m_server;
    Traffic m_traffic{m_server};
    Pane* m_pane = nullptr;
    QWidget* m_brand = new QWidget;
    ConnectionButton* m_connection = new ConnectionButton(m_server);
    QPushButton* m_patterns;
    QPushButton* m_undo;
    QPushButton* m_redo;
    QPushButton* m_skip = buildSkip();
};

} // namespace lab
