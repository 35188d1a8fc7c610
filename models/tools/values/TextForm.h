#pragma once

#include <QByteArray>
#include <QString>

namespace lab::values {

/// How bytes stand in a text editor, chosen so that they come back exactly.
enum class TextForm {
    Plain,
    Crlf, ///< every line ends with CR LF
    /// `\xff` for what is not text and `\\` for a backslash. A backslash at the end of a line joins it to the next.
    Escaped,
};

TextForm textFormOf(const QByteArray& bytes);
/// Its lines end with LF.
QString toEditorText(const QByteArray& bytes, TextForm form);
QByteArray fromEditorText(const QString& text, TextForm form);

/// The share of the bytes, from 0 to 1, that are part of printable characters or of line ends.
double textShare(const QByteArray& bytes);

/// Takes out each backslash that ends a line, with that line end.
QByteArray unfolded(const QByteArray& text);

} // namespace lab::values
