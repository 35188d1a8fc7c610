#include "widgets/tools/values/ElementsTable.h"

#include "widgets/views/CellDelegate.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace lab::values {

ElementsTable::ElementsTable(ElementsModel& model) : PagedTable(model, tr("Elements")), m_elements(model)
{
    using Column = ElementsModel::Column;
    const KeyType type = model.selection().type;
    setObjectName("elements");
    setStretchColumns(
        {model.columnOf(type == KeyType::Set || type == KeyType::SortedSet ? Column::Name : Column::Value)});
    setEditTriggers(NoEditTriggers);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(qobject_cast<CellDelegate*>(itemDelegate()), &CellDelegate::editing, this,
            [this](const std::optional<QByteArray>& row) {
                if (row)
                    m_elements.beginEdit(*row);
                else
                    emit editEnded();
            });
}

void ElementsTable::editSelected(ElementsModel::Column column)
{
    if (selectedElement() == nullptr || isEditing())
        return;
    const QModelIndex cell = m_elements.find(PagedModel::rowIdentity(*selectedItem()), m_elements.columnOf(column));
    if (!cell.flags().testFlag(Qt::ItemIsEditable)) {
        emit detailRequested();
        return;
    }
    setCurrentIndex(cell);
    edit(cell);
}

QModelIndex ElementsTable::cellOf(const ElementsModel::CellText& typed) const
{
    const Element* now = m_elements.successorOf(typed.seen);
    return now != nullptr ? m_elements.find(PagedModel::rowIdentity(now->name), m_elements.columnOf(typed.column))
                          : QModelIndex();
}

bool ElementsTable::canResume(const ElementsModel::CellText& typed) const
{
    return cellOf(typed).flags().testFlag(Qt::ItemIsEditable);
}

void ElementsTable::resume(const ElementsModel::CellText& typed)
{
    const QModelIndex cell = cellOf(typed);
    setCurrentIndex(cell);
    edit(cell);
    if (auto* editor = qobject_cast<QLineEdit*>(indexWidget(cell))) {
        editor->selectAll();
        editor->insert(typed.text); // Unlike setText(), this makes the text a draft.
    }
}

void ElementsTable::cancelEdit()
{
    if (isEditing())
        closeEditor(viewport()->findChildren<QLineEdit*>().last(), QAbstractItemDelegate::NoHint);
}

void ElementsTable::editCurrent()
{
    using Column = ElementsModel::Column;
    editSelected(currentIndex().column() == m_elements.columnOf(Column::Name) ? Column::Name : Column::Value);
}

void ElementsTable::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (isEditing())
        event->accept(); // These are the keys that the editor did not use.
    else if (event->matches(QKeySequence::Copy))
        emit copyRequested();
    else if (key == Qt::Key_Insert)
        emit addRequested();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2)
        editCurrent();
    else
        PagedTable::keyPressEvent(event);
}

void ElementsTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && indexAt(event->pos()) == currentIndex())
        editCurrent();
}

int ElementsTable::sizeHintForColumn(int column) const
{
    // Long fields leave room for their values; scores and ids are of no use in part.
    const int wanted = PagedTable::sizeHintForColumn(column);
    const int width = viewport()->width();
    return m_elements.selection().type == KeyType::Hash ? std::clamp(wanted, width / 4, width / 2) : wanted;
}

} // namespace lab::values
