#pragma once

#include "models/tools/csv/CsvRows.h"
#include "models/tools/csv/TableOptions.h"

namespace lab::files {

/// A cell as Redis spells the number, if it is one with this decimal mark and any usual grouping of its digits.
std::optional<QByteArray> plainNumber(const QByteArray& cell, DecimalMark mark);

/// With either mark.
bool isNumber(const QByteArray& cell);

/// Whether there are rows, and each has a number in this column.
bool isNumeric(CsvRowSpan rows, qsizetype column);

} // namespace lab::files
