#pragma once

#include "models/tools/csv/CsvRows.h"
#include "models/tools/csv/TableOptions.h"

namespace lab::files {

/// Returns a cell as Redis spells numbers, if it is one with this decimal mark and any usual grouping of digits.
std::optional<QByteArray> plainNumber(const QByteArray& cell, DecimalMark mark);

/// Returns whether the cell is a number with either decimal mark.
bool isNumber(const QByteArray& cell);

/// Returns whether there are rows, and each has a number in this column.
bool isNumeric(CsvRowSpan rows, qsizetype column);

} // namespace lab::files
