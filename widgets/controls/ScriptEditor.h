#pragma once

#include <QPlainTextEdit>

namespace lab {

/// A few lines of a script. Tab moves on, as in any other field.
class ScriptEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    ScriptEditor(const char* name, const QString& description, int usualLines);

    /// With the empty ones, so that their numbers are those in sight.
    QByteArrayList lines() const { return toPlainText().toUtf8().split('\n'); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int m_usualLines;
};

} // namespace lab
