#pragma once

#include <QByteArray>

namespace lab::values {

/// A scan visits the buckets of a hash table in the order of their numbers read backwards, bit by bit. So a cursor
/// tells how far the scan has come, from 0 to 1, and one can be made up for any such share. Redis promises only that a
/// made-up cursor does no harm; the tests show that every supported server starts there.

inline quint32 withBitsReversed(quint32 bits)
{
    quint32 reversed = 0;
    for (int bit = 0; bit < 32; ++bit, bits >>= 1)
        reversed = reversed << 1 | (bits & 1);
    return reversed;
}

constexpr double cursorsInAll = 4'294'967'296.0;

inline double shareBefore(const QByteArray& cursor)
{
    return withBitsReversed(static_cast<quint32>(cursor.toULongLong())) / cursorsInAll;
}

/// `share` is below 1.
inline QByteArray cursorAfter(double share)
{
    return QByteArray::number(withBitsReversed(static_cast<quint32>(share * cursorsInAll)));
}

} // namespace lab::values
