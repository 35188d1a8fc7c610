#pragma once

#include "models/tools/csv/TableShape.h"

namespace lab::files {

/// Sets the shape's member and value columns from the first rows, and refuses where the header leaves a choice.
void findColumns(TableShape& shape, const std::vector<CsvRow>& rows, TableKind kind, const TableOptions& options);

/// Refuses a table without a header if a column that findColumns() left out, going by position, would do as well.
void requireClearColumns(const TableShape& shape, const std::vector<CsvRow>& rows, TableKind kind,
                         const TableOptions& options);

} // namespace lab::files
