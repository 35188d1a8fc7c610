#pragma once

#include <QByteArrayList>

namespace lab::paste {

/// Returns whether text that starts with a brace or square bracket is JSON, or an object as JavaScript writes it.
bool startsJson(QByteArrayView text);

/// What a pair of square brackets in a pasted command means.
enum class Bracketed {
    Data,   ///< `[abc]` is sent as it is.
    Option, ///< `[withscores]` and `[LIMIT 0 10]` are sent without the brackets.
    Usage,  ///< `[EX seconds]` and `[member ...]` are left out.
};

/// Returns what the text `inside` square brackets is, after the words `before` it.
Bracketed meaningOfBrackets(QByteArrayView inside, const QByteArrayList& before, bool endsStep);

} // namespace lab::paste
