#pragma once

#include "models/tools/csv/Decoding.h"
#include "models/tools/csv/TableShape.h"
#include "models/base/Cancellation.h"

namespace lab::files {

constexpr qint64 largestTable = 250'000'000;

struct TableEntry {
    qint64 line = 0;
    QByteArray member;
    QByteArray value; ///< a score as Redis spells it
};

/// What was understood of a table, as far as the reading got.
struct TableReading {
    std::vector<EncodingSample> encodingSamples; ///< if only the user can tell the encoding
    std::optional<QByteArray> encoding;
    std::optional<Separator> separator;
    std::vector<CsvRow> sample; ///< the first rows, with any title and header
    std::optional<TableShape> shape;
    bool hasColumns = false;            ///< whether those of the shape are known
    std::optional<DecimalMark> decimal; ///< if a score has one

    qint64 rows = 0;
    std::vector<TableEntry> entries; ///< each member once, unless it is a list
    qint64 rounded = 0;              ///< scores with more digits than Redis keeps
    /// Names the file, and the line where there is one. With it, the entries are not to be used.
    std::optional<Failure> problem;
};

TableReading readTable(const QString& path, TableKind kind, const TableOptions& options,
                       const Cancellation& cancellation);

} // namespace lab::files
