#pragma once

#include "widgets/views/Table.h"

namespace lab {

/// A Table with headings, whose rows come and go. The selection is an item, not a row: it never passes to a
/// neighbour, and it comes back when the item does.
class ListingTable : public Table {
    Q_OBJECT

public:
    ListingTable(QAbstractItemModel& model, const QString& accessibleName, QWidget* parent = nullptr);

    /// Returns the IdentityRole of the selected item, or an empty array if there is none.
    QByteArray selectedItem() const { return m_selected; }
    void selectItem(const QByteArray& identity);

    QSize minimumSizeHint() const override;

signals:
    void selectedItemChanged();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) override;

private:
    void followSelection();

    QByteArray m_selected;
};

} // namespace lab
