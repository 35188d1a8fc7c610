#pragma once

#include <QByteArray>

/// A string's bits as Redis counts them: bit 0 is the highest bit of the first byte.
namespace lab {

inline bool bitAt(const QByteArray& bytes, qint64 offset)
{
    return offset >= 0 && offset / 8 < bytes.size() && (bytes[offset / 8] & (0x80 >> (offset % 8))) != 0;
}

inline void setBit(QByteArray& bytes, qint64 offset)
{
    bytes = bytes.leftJustified(offset / 8 + 1, '\0');
    bytes[offset / 8] = static_cast<char>(bytes[offset / 8] | (0x80 >> (offset % 8)));
}

} // namespace lab
