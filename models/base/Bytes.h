#pragma once

#include <QByteArray>
#include <QByteArrayList>
#include <QString>

namespace lab {

bool isUtf8(QByteArrayView bytes);

/// Returns bytes as one line of text, with `\xff` for what is not printable UTF-8. Different bytes never give the same
/// text.
QString toText(const QByteArray& bytes);

/// Reverses toText(), for what a user typed. A backslash that starts no escape stands for itself.
QByteArray fromText(const QString& text);

/// Returns toText() of about the first `most` bytes, and an ellipsis if there are more. Empty input gives two quotes.
QString toShortText(const QByteArray& bytes, qsizetype most = 80);

/// Returns the bytes in double quotes, as redis-cli reads and prints them, except that printable UTF-8 stays readable.
QString toQuoted(const QByteArray& bytes);

/// Returns the bytes as one argument of a redis-cli line, quoted only if they have to be.
QString toWord(const QByteArray& bytes);

/// Returns a glob that matches exactly these bytes.
QByteArray escapeGlob(const QByteArray& literal);

/// Returns the list sorted by bytes, without duplicates.
QByteArrayList sortedUnique(QByteArrayList list);

} // namespace lab
