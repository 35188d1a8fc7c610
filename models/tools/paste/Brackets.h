#pragma once

#include <QByteArrayList>

namespace lab::paste {

/// Whether what starts with this brace or square bracket is JSON, or an object as JavaScript writes it.
bool startsJson(QByteArrayView text);

enum class Bracketed {
    Data,   ///< `[abc]`
    Option, ///< `[withscores]`, `[LIMIT 0 10]`: to be sent without the brackets
    Usage,  ///< `[EX seconds]`, `[member ...]`: to be left out
};

/// What the text `inside` square brackets is, after the words `before` it.
Bracketed meaningOfBrackets(QByteArrayView inside, const QByteArrayList& before, bool endsStep);

} // namespace lab::paste
