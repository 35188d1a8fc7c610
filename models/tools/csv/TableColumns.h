#pragma once

#include "models/tools/csv/TableShape.h"

/// Which columns hold the members and their values. Both functions judge by the first rows.
namespace lab::files {

/// Sets the shape's columns. Refuses where the header leaves a choice.
void findColumns(TableShape& shape, const std::vector<CsvRow>& rows, TableKind kind, const TableOptions& options);

/// Without a header, findColumns() goes by place. This refuses where a column that it left out would do as well.
void requireClearColumns(const TableShape& shape, const std::vector<CsvRow>& rows, TableKind kind,
                         const TableOptions& options);

} // namespace lab::files
