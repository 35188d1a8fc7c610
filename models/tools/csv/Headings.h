#pragma once

#include "models/tools/csv/TableOptions.h"

namespace lab::files {

/// What a cell would say about its column if it were a header. Within each pair the later one is the surer.
enum class Heading {
    Unknown,
    Other, ///< a usual header of a column that plays no part
    Rank,
    Name,   ///< player, id, 姓名
    Member, ///< member, field, key
    Amount, ///< points, price, 积分
    Value,  ///< score, value
};

Heading headingOf(const QByteArray& cell);

inline bool namesMember(Heading heading)
{
    return heading == Heading::Name || heading == Heading::Member;
}

inline bool namesValue(Heading heading)
{
    return heading == Heading::Amount || heading == Heading::Value;
}

/// Whether the cell has a word that titles have and names do not.
bool soundsLikeTitle(const QByteArray& cell);
/// Whether the cell names a row that adds up the others.
bool soundsLikeTotal(const QByteArray& cell);

} // namespace lab::files
