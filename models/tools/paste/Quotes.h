#pragma once

#include <QByteArray>

#include <optional>

namespace lab::paste {

/// A quoted string in pasted text.
struct Quoted {
    qsizetype size = 0; ///< Its size as it was pasted, with both quotes.
    QByteArray written; ///< The string as a script would write it.
};

/// Reads what starts with a quote of any kind, up to the quote that suits it best and ends a word.
std::optional<Quoted> readQuoted(QByteArrayView text);

/// Makes typographic quotes straight, unless the text has straight ones already.
QByteArray withStraightQuotes(QByteArrayView text);

} // namespace lab::paste
