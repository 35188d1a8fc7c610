#pragma once

#include <QClipboard>
#include <QLineEdit>

namespace lab {

/// Copies bytes to the clipboard. A BytesField pastes them exactly; other programs get text, escaped if it is binary.
void copyBytes(const QByteArray& bytes);

/// A field for arbitrary bytes, which fromText() reads. Typed text may hold escapes; pasted text is taken literally.
class BytesField : public QLineEdit {
    Q_OBJECT
public:
    /// `name` is the object name, and `description` the accessible name.
    BytesField(const char* name, const QString& description);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void copySelection() const;
    void cutSelection();
    void pasteBytes(QClipboard::Mode source);
};

} // namespace lab
