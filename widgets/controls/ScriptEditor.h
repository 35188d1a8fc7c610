#pragma once

#include <QPlainTextEdit>

namespace lab {

/// A monospaced editor for a few lines of a script. Tab moves the focus on, as in any other field.
class ScriptEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    ScriptEditor(const char* name, const QString& description, int usualLines);

    /// Returns all lines, including empty ones, so that their numbers match those that the user sees.
    QByteArrayList lines() const { return toPlainText().toUtf8().split('\n'); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, fontMetrics().lineSpacing() + 16}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int m_usualLines; ///< The height of sizeHint(), in lines.
};

} // namespace lab
