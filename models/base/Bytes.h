#pragma once

#include <QByteArray>
#include <QByteArrayList>
#include <QString>

namespace lab {

bool isUtf8(QByteArrayView bytes);

/// Bytes as one line of text, with `\xff` for what is not printable UTF-8. Different bytes never give the same text.
QString toText(const QByteArray& bytes);

/// The inverse of toText(), for what a user typed. A backslash that starts no escape stands for itself.
QByteArray fromText(const QString& text);

/// toText() of no more than about `most` bytes, then an ellipsis. No bytes at all show as two quotes.
QString toShortText(const QByteArray& bytes, qsizetype most = 80);

/// In double quotes, as redis-cli reads and prints strings, except that printable UTF-8 stays readable.
QString toQuoted(const QByteArray& bytes);

/// One argument of a redis-cli line, quoted only where it has to be.
QString toWord(const QByteArray& bytes);

/// A glob that matches exactly these bytes.
QByteArray escapeGlob(const QByteArray& literal);

/// Sorted by bytes, each once.
QByteArrayList sortedUnique(QByteArrayList list);

} // namespace lab
