#pragma once

#include "models/tools/csv/CsvRows.h"
#include "models/tools/csv/TableOptions.h"

namespace lab::files {

/// What a cell would say about its column if it were a header. Member is surer than Name, and Value than Amount.
enum class HeaderMeaning {
    Unknown,
    Other, ///< A usual header of a column that plays no part.
    Rank,
    Name,   ///< A word such as player, id or 姓名.
    Member, ///< A word such as member, field or key.
    Amount, ///< A word such as points, price or 积分.
    Value,  ///< A word such as score or value.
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

/// Returns whether the cell has a word that titles have and names do not.
bool soundsLikeTitle(const QByteArray& cell);
/// Returns whether the cell names a row that adds up the others.
bool soundsLikeTotal(const QByteArray& cell);

/// Returns a cell as Redis spells numbers, if it is one with this decimal mark and any usual grouping of digits.
std::optional<QByteArray> plainNumber(const QByteArray& cell, DecimalMark mark);

/// Returns whether the cell is a number with either decimal mark.
bool isNumber(const QByteArray& cell);

/// Returns whether there are rows, and each has a number in this column.
bool isNumeric(CsvRowSpan rows, qsizetype column);

} // namespace lab::files
