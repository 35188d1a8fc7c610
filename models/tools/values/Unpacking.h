#pragma once

#include <QByteArray>
#include <QString>

namespace lab::values {

/// Returns whether the bytes start as gzip or zlib data does.
bool looksCompressed(const QByteArray& bytes);
/// Unpacks gzip or zlib data. It refuses damaged data, and data that unpacks to more than mostUnpackedBytes.
QByteArray decompress(const QByteArray& bytes);

/// Returns whether the bytes start as a MessagePack map or array does.
bool looksLikeMessagePack(const QByteArray& bytes);
/// Lays out one MessagePack value in the manner of JSON, and refuses anything else.
QString layOutMessagePack(const QByteArray& bytes);

} // namespace lab::values
