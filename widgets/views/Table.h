#pragma once

#include "models/itemmodels/Roles.h"
#include "widgets/views/Motion.h"

#include <QTableView>

namespace lab {

/// A plain table in the theme's look. It selects whole rows, highlights rows that are written, and removes one on
/// Delete. The stretch columns take the spare room, and the others fit their contents.
class Table : public QTableView {
    Q_OBJECT

public:
    explicit Table(const QString& accessibleName, QWidget* parent = nullptr);

    void setModel(QAbstractItemModel* model) override;
    /// Sets the columns that share the width which the others leave. The default is column 0.
    void setStretchColumns(const QList<int>& columns);
    /// Sets the text that is shown while there are no rows.
    void setEmptyText(const QString& text, Tone tone = Tone::Muted);
    /// Sets the height of each row, in pixels at the normal text size.
    void setRowHeight(double height);

    QSize minimumSizeHint() const override;

protected:
    Flashes& flashes() { return m_flashes; }
    void changeEvent(QEvent* event) override;
    /// Shows the table's QActions as a menu.
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void fitColumnsSoon();
    virtual int widthForColumns() const { return viewport()->width(); }

private:
    void fitColumns();

    Flashes m_flashes;
    QTimer m_fitting;
    QList<int> m_stretchColumns{0};
    QString m_emptyText;
    Tone m_emptyTone = Tone::Muted;
    double m_rowHeight = 26;
};

} // namespace lab
