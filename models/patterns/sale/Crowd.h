#pragma once

#include "models/patterns/sale/Operations.h"

namespace lab::sale {

/// How many shoppers the pane draws, and a rush has by default.
constexpr int usualCrowd = 50;

/// Returns the name of a shopper of the crowd, counting from 0: `u1`, `u2` and so on.
inline QByteArray shopperName(int index)
{
    return 'u' + QByteArray::number(index + 1);
}

struct RushTally {
    qint64 sold = 0;
    qint64 oversold = 0; ///< How many of those that were sold were not on the shelf.
    qint64 retries = 0;
    LAB_RESULT_FIELDS(sold, oversold, retries)
};

/// Has the first `clients` shoppers each try to buy one, on connections of their own. None writes before all have read,
/// which is the worst that a crowd can do, and gives the same tally on any machine.
RushTally rush(Context& context, const Layout& layout, const QByteArray& item, int clients, Method method);

} // namespace lab::sale
