#include "widgets/views/ListingTable.h"

#include "widgets/views/CellDelegate.h"

#include <QHeaderView>
#include <QScrollBar>

namespace lab {

ListingTable::ListingTable(QAbstractItemModel& model, const QString& accessibleName, QWidget* parent)
    : Table(accessibleName, parent)
{
    horizontalHeader()->show();
    setModel(&model);
    horizontalHeader()->setResizeContentsPrecision(40);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ListingTable::fitColumnsSoon);
    // Queued, as new rows are put in order after they have been inserted.
    connect(&model, &QAbstractItemModel::rowsInserted, this, &ListingTable::followSelection, Qt::QueuedConnection);
}

void ListingTable::selectItem(const QByteArray& identity)
{
    if (std::exchange(m_selected, identity) == identity)
        return;
    followSelection();
    emit selectedItemChanged();
}

void ListingTable::followSelection()
{
    if (selectionModel()->hasSelection() && currentIndex().data(IdentityRole).toByteArray() == m_selected)
        return;
    for (int row = 0; row < model()->rowCount(); ++row) {
        const QModelIndex index = model()->index(row, std::max(0, currentIndex().column()));
        if (index.data(IdentityRole).toByteArray() == m_selected) {
            selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
            return;
        }
    }
    selectionModel()->clear();
}

QSize ListingTable::minimumSizeHint() const
{
    return Table::minimumSizeHint() + QSize(0, horizontalHeader()->sizeHint().height());
}

void ListingTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    Table::selectionChanged(selected, deselected);
    const QByteArray identity =
        selected.isEmpty() ? m_selected : selected.first().topLeft().data(IdentityRole).toByteArray();
    if (std::exchange(m_selected, identity) != identity)
        emit selectedItemChanged();
}

void ListingTable::rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last)
{
    if (currentIndex().row() >= first && currentIndex().row() <= last) {
        discardDraft(*this, currentIndex());
        selectionModel()->clear();
    }
    Table::rowsAboutToBeRemoved(parent, first, last);
}

} // namespace lab
