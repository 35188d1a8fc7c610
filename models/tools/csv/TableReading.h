#pragma once

#include "models/base/Cancellation.h"
#include "models/tools/csv/Decoding.h"
#include "models/tools/csv/TableShape.h"

namespace lab::files {

/// The size limit of a file, in bytes.
constexpr qint64 largestTable = 250'000'000;

struct TableEntry {
    qint64 line = 0;
    QByteArray member;
    QByteArray value; ///< A hash's value, or a score as Redis spells it.
};

/// What was understood of a table, as far as the reading got.
struct TableReading {
    std::vector<EncodingSample> encodingSamples; ///< Filled if only the user can tell the encoding.
    std::optional<QByteArray> encoding;
    std::optional<Separator> separator;
    std::vector<CsvRow> sample; ///< The first rows, with any title and header.
    std::optional<TableShape> shape;
    bool hasColumns = false;            ///< Whether the shape's member and value columns are known.
    std::optional<DecimalMark> decimal; ///< The decimal mark, if it was given or a score has one.

    qint64 rows = 0;
    std::vector<TableEntry> entries; ///< The data, with each member once unless the table is a list.
    qint64 rounded = 0;              ///< The number of scores with more digits than Redis keeps.
    /// Why the reading stopped, with the file and any line. If this is set, the entries must not be used.
    std::optional<Failure> problem;
};

TableReading readTable(const QString& path, TableKind kind, const TableOptions& options,
                       const Cancellation& cancellation);

} // namespace lab::files
