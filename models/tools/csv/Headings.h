#pragma once

#include "models/tools/csv/TableOptions.h"

namespace lab::files {

/// What a cell would say about its column if it were a header. Within each pair the later one is the surer.
enum class HeaderMeaning {
    Unknown,
    Other, ///< a usual header of a column that plays no part
    Rank,
    Name,   ///< player, id, 姓名
    Member, ///< member, field, key
    Amount, ///< points, price, 积分
    Value,  ///< score, value
};

HeaderMeaning headingOf(const QByteArray& cell);

inline bool namesMember(HeaderMeaning heading)
{
    return heading == HeaderMeaning::Name || heading == HeaderMeaning::Member;
}

inline bool namesValue(HeaderMeaning heading)
{
    return heading == HeaderMeaning::Amount || heading == HeaderMeaning::Value;
}

/// Whether the cell has a word that titles have and names do not.
bool soundsLikeTitle(const QByteArray& cell);
/// Whether the cell names a row that adds up the others.
bool soundsLikeTotal(const QByteArray& cell);

} // namespace lab::files
