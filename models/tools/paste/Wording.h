#pragma once

#include <QByteArrayList>

/// Tells steps from the text around them, in English and Chinese.
namespace lab::paste {

/// Whether it has the form of something that a Redis console prints.
bool isPrintedReply(QByteArrayView line);

/// Whether the words are a sentence or a heading, even though the first may be a command's name.
bool isProse(const QByteArrayList& words);

/// The same after a `>`, which is more often a prompt and so needs more proof.
bool isQuotedProse(const QByteArrayList& words);

/// Whether words that start with no known name were meant as a step.
bool isMistypedStep(const QByteArrayList& words);

} // namespace lab::paste
