#pragma once

#include <QByteArrayList>

/// These functions tell steps from the text around them, in English and Chinese.
namespace lab::paste {

/// Returns whether the line has the form of something that a Redis console prints.
bool isPrintedReply(QByteArrayView line);

/// Returns whether the words are a sentence or a heading, even though the first may be a command's name.
bool isProse(const QByteArrayList& words);

/// Returns whether words after a `>` are prose. That sign is more often a prompt, so this needs more proof than
/// isProse().
bool isQuotedProse(const QByteArrayList& words);

/// Returns whether words that start with no known name were meant as a step.
bool isMistypedStep(const QByteArrayList& words);

} // namespace lab::paste
