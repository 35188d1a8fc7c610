#include "widgets/controls/BytesField.h"

#include "models/base/Bytes.h"
#include "widgets/controls/Controls.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>

namespace lab {

namespace {

constexpr const char* bytesFormat = "application/x-keyspace-lab-bytes";

} // namespace

void copyBytes(const QByteArray& bytes)
{
    auto* data = new QMimeData;
    data->setText(isUtf8(bytes) && !bytes.contains('\0') ? QString::fromUtf8(bytes) : toText(bytes));
    data->setData(bytesFormat, bytes);
    QGuiApplication::clipboard()->setMimeData(data);
}

BytesField::BytesField(const char* name, const QString& description)
{
    setObjectName(name);
    setAccessibleName(description);
    setMaxLength(std::numeric_limits<int>::max());
    setToolTip(tr("Typed, \\n is a line break, \\xff a byte and \\\\ a backslash. What is pasted stays as it is."));
}

void BytesField::copySelection() const
{
    if (hasSelectedText())
        copyBytes(fromText(selectedText()));
}

void BytesField::cutSelection()
{
    copySelection();
    insert({});
}

void BytesField::pasteBytes(QClipboard::Mode source)
{
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData(source); data != nullptr && data->hasText())
        insert(toText(data->hasFormat(bytesFormat) ? data->data(bytesFormat) : data->text().toUtf8()));
}

void BytesField::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else if (event->matches(QKeySequence::Cut))
        cutSelection();
    else if (event->matches(QKeySequence::Paste))
        pasteBytes(QClipboard::Clipboard);
    else
        QLineEdit::keyPressEvent(event);
}

void BytesField::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton && QGuiApplication::clipboard()->supportsSelection())
        pasteBytes(QClipboard::Selection);
    else
        QLineEdit::mouseReleaseEvent(event);
}

void BytesField::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = transientMenu(this);
    menu->addAction(tr("Cut"), this, &BytesField::cutSelection)->setEnabled(hasSelectedText());
    menu->addAction(tr("Copy"), this, &BytesField::copySelection)->setEnabled(hasSelectedText());
    menu->addAction(tr("Paste"), this, [this] { pasteBytes(QClipboard::Clipboard); });
    menu->addAction(tr("Select all"), this, &QLineEdit::selectAll);
    menu->popup(event->globalPos());
}

} // namespace lab
