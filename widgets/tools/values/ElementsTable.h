#pragma once

#include "models/tools/values/ElementsModel.h"
#include "widgets/views/PagedTable.h"

namespace lab::values {

/// The table of a collection's elements, whose cells can be edited in place.
class ElementsTable : public PagedTable {
    Q_OBJECT

public:
    explicit ElementsTable(ElementsModel& model);

    /// Returns null if no element is selected, or the selected one is not among the loaded rows.
    const Element* selectedElement() const { return selectedItem() ? m_elements.element(*selectedItem()) : nullptr; }
    /// Returns whether a cell's editor is open. Qt's own state() forgets an editor as soon as any row is removed.
    bool isEditing() const { return isPersistentEditorOpen(currentIndex()); }
    void cancelEdit();
    /// Opens the editor on that cell of the selected row, or emits detailRequested() if the cell cannot be edited.
    void editSelected(ElementsModel::Column column);
    /// Returns whether the cell that the text was typed into is among the rows, and can still be edited.
    bool canResume(const ElementsModel::CellText& typed) const;
    /// Opens that cell's editor with the typed text. Saving then expects the value that the row holds now.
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
