#pragma once

#include <QByteArray>
#include <QString>

namespace lab::values {

/// Whether it starts as gzip or zlib data does.
bool looksCompressed(const QByteArray& bytes);
/// Refuses damaged data, and stops at mostUnpackedBytes.
QByteArray decompress(const QByteArray& bytes);

/// Whether it starts as a MessagePack map or array does.
bool looksLikeMessagePack(const QByteArray& bytes);
/// One MessagePack value in the manner of JSON. Refuses anything else.
QString layOutMessagePack(const QByteArray& bytes);

} // namespace lab::values
