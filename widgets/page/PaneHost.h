#pragma once

#include <QAbstractScrollArea>

namespace lab {

/// Shows one of its panes at its own size, and scrolls where large text makes the pane need more. It decides on
/// scroll bars from its outer size alone: QScrollArea can go on for ever with contents that adapt to their room.
class PaneHost : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PaneHost(QWidget* parent = nullptr);

    /// Adopts and shows `pane`, and hides the previous one.
    void setCurrent(QWidget* pane);
    QSize minimumSizeHint() const override { return {0, 160}; }

protected:
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void place();

    QWidget* m_current = nullptr;
};

} // namespace lab
