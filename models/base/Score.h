#pragma once

#include <QByteArray>

namespace lab {

/// A sorted set's score: any double but NaN.
struct Score {
    double value = 0;
    /// Whether the text that it came from had more digits than a double holds.
    bool rounded = false;

    /// Parses a user's text, and refuses what Redis would.
    static Score parse(const QByteArray& text);
    /// Parses a reply. Redis versions print one score differently, so never show a reply's own digits.
    static Score fromReply(const QByteArray& text) { return {text.toDouble()}; }

    /// Returns the shortest text that reads back the same. Below 1e21 it is a plain decimal.
    QByteArray toBytes() const;

    bool operator==(const Score& other) const { return value == other.value; }
};

} // namespace lab
