#pragma once

#include "widgets/theme/Theme.h"

#include <QTextCursor>

namespace lab {

/// What stands before a line of code.
enum class Mark { None, Next, Done, Failed, Unmet };

/// Writes a RichTextView from top to bottom. Only markdown() reads its text as anything but plain.
class RichTextWriter {
public:
    /// Of a block's format: the number of its box and that box's Tone, and its Mark.
    enum Property { BoxProperty = QTextFormat::UserProperty, ToneProperty, MarkProperty };
    static constexpr int padding = 10;

    RichTextWriter(QTextDocument& document, Theme theme) : m_cursor(&document), m_theme(std::move(theme)) {}

    void heading(const QString& text);
    void note(const QString& text, Tone tone);
    /// HTML is shown as text, and an image as its description.
    void markdown(const QString& text);

    /// What follows stands on a tinted ground; Muted is grey, and Normal is green.
    void beginBox(Tone tone, const QString& caption = {});
    void endBox();
    /// These three are for the inside of a box.
    void code(const QString& text, Mark mark = Mark::None);
    void remark(const QString& text);
    void reply(const QString& text, Tone tone);

    /// What is written from here on is what the reader should see. The last call counts.
    void keepInSight() { m_inSight = m_cursor.position(); }
    std::optional<int> inSight() const { return m_inSight; }

private:
    QTextCharFormat letters(TextRole role, const QColor& color) const;
    QTextBlockFormat boxed(QTextBlockFormat format) const;
    void beginBlock(const QTextBlockFormat& format);
    void beginCode(double above, Mark mark);
    void addSpace(double height);
    void restyle(const QTextBlock& block);
    void restyleLetters(const QTextBlock& block);

    QTextCursor m_cursor;
    Theme m_theme;
    bool m_isEmpty = true;
    int m_boxes = 0;
    std::optional<Tone> m_box;
    std::optional<int> m_inSight;
};

} // namespace lab
