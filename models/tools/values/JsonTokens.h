#pragma once

#include <QByteArray>

#include <vector>

namespace lab::values {

/// A bracket, a comma, a colon, or a whole string, number or word, as it is written.
struct JsonToken {
    enum class Kind : char { Open, Close, Comma, Colon, Value };

    QByteArrayView text;
    Kind kind = Kind::Value;
    int depth = 0; ///< The nesting depth. A bracket has the depth of what is around it.
};

/// Splits JSON into tokens that point into `json`. It refuses what is not JSON, naming the line and the column.
std::vector<JsonToken> jsonTokens(const QByteArray& json);

/// Refuses a depth that is greater than mostNesting.
void requireShallow(qsizetype depth);
/// Starts a line of laid-out text. Refuses to go on past mostLaidOutBytes.
void startLine(QByteArray& text, qsizetype depth);

} // namespace lab::values
