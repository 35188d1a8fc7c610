#pragma once

#include "models/tools/csv/CsvRows.h"
#include "models/tools/csv/TableOptions.h"

namespace lab::files {

constexpr qint64 mostTitleRows = 10;

/// Where in a file the table is, and which of its columns count.
struct TableShape {
    qint64 firstLine = 1; ///< The line of the header, or else of the first row.
    std::optional<CsvRow> header;
    qsizetype width = 0;  ///< The number of columns.
    qsizetype member = 0; ///< The members' column, counted from 0 as `value` is.
    std::optional<qsizetype> value;

    bool hasDataIn(qint64 line) const { return line >= firstLine + (header ? 1 : 0); }
};

/// Returns the index of a row near the top whose names leave no doubt that it is a header.
std::optional<size_t> findHeader(const std::vector<CsvRow>& rows, TableKind kind);

/// Returns a shape with its first line, header and width set. It judges by the first rows, of which there must be at
/// least one, and refuses a row that could be read in two ways.
TableShape findTable(const std::vector<CsvRow>& rows, TableKind kind, const TableOptions& options);

} // namespace lab::files
