#pragma once

#include <QByteArray>

namespace lab {

/// A sorted set's score: any double but NaN.
struct Score {
    double value = 0;
    /// Whether the text that it came from had more digits than a double holds.
    bool rounded = false;

    /// From a user's text; refuses what Redis would.
    static Score parse(const QByteArray& text);
    /// From a reply. Versions print one score differently, so never show a reply's own digits.
    static Score fromReply(const QByteArray& text) { return {text.toDouble()}; }

    /// The shortest form that reads back the same; a plain decimal below 1e21.
    QByteArray toBytes() const;

    bool operator==(const Score& other) const { return value == other.value; }
};

} // namespace lab
