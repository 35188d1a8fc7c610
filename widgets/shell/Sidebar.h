#pragma once

#include <QListWidget>

namespace lab {

/// The list of pages at the window's left: the patterns, grouped by Redis type, and the tools.
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    explicit Sidebar(QWidget* parent = nullptr);

    void setCurrentPane(const QByteArray& name);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void paneChosen(const QByteArray& name);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace lab
