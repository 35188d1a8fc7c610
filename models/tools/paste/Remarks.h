#pragma once

#include <QByteArrayList>

/// These functions find remarks after a step that have no comment sign, or one that is glued to the last word.
namespace lab::paste {

/// Returns whether the text is Chinese prose in a place where the command, after the words `before`, can take none.
bool startsBareRemark(QByteArrayView text, const QByteArrayList& before);

/// Returns the size of the round brackets with Chinese or several English words in them at the start of the text, with
/// any full stop, or 0.
qsizetype bracketedRemarkSize(QByteArrayView text);

/// Returns whether a remark at the end of a step could as well describe one more argument, as `(the last result)` does.
bool mayDescribeArgument(QByteArrayView remark, const QByteArrayList& before);

/// Returns whether the command takes a fixed number of arguments, and has them.
bool hasAllFixedArguments(const QByteArrayList& words);

/// Returns whether the command, or its last option or subcommand, needs another word.
bool awaitsValue(const QByteArrayList& words);

/// Returns where the last comment sign starts, if it is glued to a word and Chinese follows it, or else 0.
qsizetype gluedSignPosition(QByteArrayView step);

/// Returns whether the text from a glued comment sign on is a remark, and not more data for the words `before` it.
bool isGluedRemark(QByteArrayView text, const QByteArrayList& before);

} // namespace lab::paste
