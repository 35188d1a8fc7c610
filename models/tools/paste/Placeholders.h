#pragma once

#include <QByteArrayView>

namespace lab::paste {

/// Finds closing brackets in one step. It gives up after a few times the step's length, so that a line full of
/// brackets takes linear time.
class BracketMatcher {
public:
    /// Returns the size of the group that opens at `start`, with both brackets, or 0 if it is not closed before a
    /// comment.
    qsizetype groupSize(QByteArrayView step, qsizetype start);

private:
    qsizetype m_bytesSeen = 0;
};

/// Returns the size of `<id>` or `${id}` at the start of the text, or 0.
qsizetype namedPlaceholderSize(QByteArrayView text);

/// Returns the size of `(today - launch)` or `now()` at `start`, with any arithmetic that follows, or 0.
qsizetype expressionSize(QByteArrayView step, qsizetype start, BracketMatcher& brackets);

} // namespace lab::paste
