#pragma once

#include "models/tools/console/TypedText.h"

#include <QPlainTextEdit>

namespace lab::console {

/// A field behind a prompt that grows with its lines, and knows when Enter ends what is typed.
class InputEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    static constexpr qsizetype longestPaste = 500'000;

    explicit InputEditor(QWidget* parent = nullptr);

    const QString& prompt() const { return m_prompt; }
    void setPrompt(const QString& prompt);
    /// Exactly as typed, where toPlainText() would turn some characters into others.
    QString text() const { return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'); }
    /// With the caret at its end.
    void setText(const QString& text);
    Caret caret() const { return caretAt(text(), textCursor().position()); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void refused(const QString& reason);

protected:
    /// Inside a quote that is open, or that holds several lines already.
    bool enterContinues() const;
    /// Keeps the indentation, and deepens it after a line of Lua that opens a block.
    void addLine();
    /// Takes a level of indentation from a line of Lua that closes a block.
    void alignClosingWord();
    bool isOnEdgeLine(QTextCursor::MoveOperation direction) const { return !textCursor().movePosition(direction); }

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void fitToPrompt();
    void paintFrame();

    QString m_prompt;
};

} // namespace lab::console
