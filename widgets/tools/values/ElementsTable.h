#pragma once

#include "models/tools/values/ElementsModel.h"
#include "widgets/views/PagedTable.h"

namespace lab::values {

class ElementsTable : public PagedTable {
    Q_OBJECT

public:
    explicit ElementsTable(ElementsModel& model);

    /// Null while none is selected, or it is not among the rows.
    const Element* selectedElement() const { return selectedItem() ? m_elements.element(*selectedItem()) : nullptr; }
    /// Qt's own state() forgets an editor as soon as any row is removed.
    bool isEditing() const { return isPersistentEditorOpen(currentIndex()); }
    void cancelEdit();
    /// Opens the editor on that cell of the selected row, or asks for the detail if it does not fit into one.
    void editSelected(ElementsModel::Column column);
    /// Whether the cell is among the rows, and can still be edited.
    bool canResume(const ElementsModel::CellText& typed) const;
    /// Opens the cell's editor with that text. It expects what the row holds now.
    void resume(const ElementsModel::CellText& typed);

signals:
    void detailRequested();
    void copyRequested();
    void addRequested();
    void editEnded();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    int sizeHintForColumn(int column) const override;

private:
    void editCurrent();
    QModelIndex cellOf(const ElementsModel::CellText& typed) const;

    ElementsModel& m_elements;
};

} // namespace lab::values
