#pragma once

#include <QByteArrayList>

#include <functional>
#include <span>
#include <vector>

namespace lab::files {

/// In bytes.
constexpr qint64 longestRow = 16'000'000;
constexpr qint64 mostColumns = 20'000;

struct CsvRow {
    qint64 line = 0;         ///< The line on which the row starts.
    QByteArrayList cells;    ///< The cells up to the last one that is not empty. Every row has such a cell.
    qsizetype width = 0;     ///< The number of cells, with the empty ones at the end.
    bool afterBlank = false; ///< Whether an empty row is above this one.
};

using CsvRowSpan = std::span<const CsvRow>;

/// Splits text into rows, from `firstLine` on, while `take` returns true. Unquoted spaces around a cell are trimmed. A
/// `separator` of 0 gives one column. Refuses a quoted cell that does not end where the cell does.
void forEachRow(const QByteArray& text, char separator, qint64 firstLine, const std::function<bool(CsvRow&)>& take);

/// Returns the first rows, by which to judge a table. It stops early where forEachRow() would refuse.
std::vector<CsvRow> sampleRows(const QByteArray& text, char separator, qint64 firstLine);

} // namespace lab::files
