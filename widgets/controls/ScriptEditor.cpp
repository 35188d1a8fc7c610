#include "widgets/controls/ScriptEditor.h"

#include "widgets/theme/Paint.h"

namespace lab {

ScriptEditor::ScriptEditor(const char* name, const QString& description, int usualLines) : m_usualLines(usualLines)
{
    setObjectName(name);
    setAccessibleName(description);
    setFont(monospacedFamily());
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    document()->setDocumentMargin(6);
    connect(this, &QPlainTextEdit::updateRequest, viewport(), [this](const QRect&, int scrolled) {
        if (scrolled != 0)
            viewport()->update(); // The outline must not scroll with the text.
    });
}

QSize ScriptEditor::sizeHint() const
{
    return {Theme(this).px(240), fontMetrics().lineSpacing() * m_usualLines + 16};
}

bool ScriptEditor::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QPlainTextEdit::event(event);
}

void ScriptEditor::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    const Colors& colors = Theme(this).colors();
    QPainter painter(viewport());
    drawBox(painter, viewport()->rect(), 6, {}, hasFocus() ? colors.accentText : colors.border);
}

} // namespace lab
