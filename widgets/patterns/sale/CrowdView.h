#pragma once

#include "models/patterns/sale/CrowdModel.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/DrawnView.h"

namespace lab::sale {

/// Draws each shopper with what they got and how often they had to retry, above a legend. A click or Space buys, and
/// Delete refunds.
class CrowdView : public DrawnView {
    Q_OBJECT

public:
    explicit CrowdView(CrowdModel& crowd, QWidget* parent = nullptr);

    QRect visualRect(const QModelIndex& index) const override;

signals:
    void buyRequested(const QByteArray& user);

protected:
    void rebuild() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the size of a shopper's cell if there are this many columns.
    QSizeF cellSize(int columns) const;
    void paintShopper(QPainter& painter, const QModelIndex& index, const Theme& theme) const;
    void paintLegend(QPainter& painter, const Theme& theme) const;

    CrowdModel& m_crowd;
    int m_columns = 10;
};

} // namespace lab::sale
