#pragma once

#include "widgets/theme/Theme.h"
#include "widgets/views/Motion.h"

#include <QTreeView>

namespace lab::org {

/// Shows an OrgModel as an indented list, whose rows can be dragged and renamed as in the OrgChart.
class OrgOutline : public QTreeView {
    Q_OBJECT

public:
    explicit OrgOutline(QWidget* parent = nullptr);

    void setModel(QAbstractItemModel* model) override;
    QSize minimumSizeHint() const override { return {0, Theme(this).px(70)}; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Flashes m_flashes;
    QPersistentModelIndex m_dragged;
    QPersistentModelIndex m_target;
    bool m_hasOpened = false; ///< True while there are rows, so that only the first ones expand by themselves.
};

} // namespace lab::org
