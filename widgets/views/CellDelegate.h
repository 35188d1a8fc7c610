#pragma once

#include "widgets/views/Motion.h"

#include <QStyledItemDelegate>

namespace lab {

/// Paints a cell from the common roles, and edits it as text. What is being typed survives changes to the model,
/// and text that was not changed is not written.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CellDelegate(const Flashes& flashes, QObject* parent) : QStyledItemDelegate(parent), m_flashes(flashes) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// Passes text that was neither written nor cancelled to rescueText(), as when its row has been removed.
    void destroyEditor(QWidget* editor, const QModelIndex& index) const override;
    /// Does nothing: the editor got its text when it was created, and Qt calls this at each change of the model.
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

signals:
    /// Emitted with the row's IdentityRole when an editor opens, and with std::nullopt once it has closed.
    void editing(const std::optional<QByteArray>& identity) const;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;
    void paintBackground(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
    static void paintText(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index);

private:
    const Flashes& m_flashes;
};

/// Closes the editor of a row that is about to be removed. Otherwise Qt would write the half-typed text.
void discardDraft(QAbstractItemView& view, const QModelIndex& index);

/// Removes the current row through the model on Delete, and edits it on Enter. Returns whether it handled the key.
bool handleRowKey(QAbstractItemView& view, const QKeyEvent& event);

} // namespace lab
