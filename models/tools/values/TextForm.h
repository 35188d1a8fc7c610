#pragma once

#include <QByteArray>
#include <QString>

namespace lab::values {

/// How bytes are represented in a text editor, chosen so that they convert back exactly.
enum class TextForm {
    Plain,
    Crlf, ///< Every line ends with CR LF.
    /// `\xff` stands for a byte that is not text, and `\\` for a backslash. A final backslash joins two lines.
    Escaped,
};

TextForm textFormOf(const QByteArray& bytes);
/// Returns the text for an editor, whose lines end with LF.
QString toEditorText(const QByteArray& bytes, TextForm form);
QByteArray fromEditorText(const QString& text, TextForm form);

/// Returns the share of the bytes, from 0 to 1, that are part of printable characters or of line ends.
double textShare(const QByteArray& bytes);

/// Takes out each backslash that ends a line, with that line end.
QByteArray unfolded(const QByteArray& text);

} // namespace lab::values
