#pragma once

#include "models/tools/csv/CsvRows.h"
#include "models/tools/csv/TableOptions.h"

namespace lab::files {

constexpr qint64 mostTitleRows = 10;

/// Where in a file the table is, and which of its columns count.
struct TableShape {
    qint64 firstLine = 1; ///< of the header, or else of the first row
    std::optional<CsvRow> header;
    qsizetype width = 0;
    qsizetype member = 0; ///< these two from 0
    std::optional<qsizetype> value;

    bool hasDataIn(qint64 line) const { return line >= firstLine + (header ? 1 : 0); }
};

/// The row near the top whose names leave no doubt that it is a header.
std::optional<size_t> findHeader(const std::vector<CsvRow>& rows, TableKind kind);

/// Sets the line, the header and the width. It judges by the first rows, of which there must be one, and refuses a row
/// that could be read in two ways.
TableShape findTable(const std::vector<CsvRow>& rows, TableKind kind, const TableOptions& options);

} // namespace lab::files
