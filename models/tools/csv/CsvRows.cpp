#include "models/tools/csv/CsvRows.h"

#include "models/base/Failure.h"
#include "models/base/Tr.h"
#include "models/tools/csv/Decoding.h"

#include <csv.h>

namespace lab::files {
namespace {

/// Wraps libcsv, and feeds it line by line so that rows know where they start. Nothing is thrown through libcsv.
class RowParser {
public:
    explicit RowParser(char separator)
    {
        csv_init(&m_parser, CSV_STRICT | CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<uchar>(separator));
        csv_set_blk_size(&m_parser, 1 << 16);
    }
    ~RowParser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(RowParser)

    /// Parses a line, and returns the row that it ends, if any. That row may be empty.
    std::optional<CsvRow> feed(QByteArrayView line, qint64 number)
    {
        if (m_row.line == 0)
            m_row.line = number;
        if (m_bytes += line.size(); m_bytes > longestRow)
            refuseLine(m_row.line, Tr::tr("the row is longer than %1").arg(sizeText(longestRow)));
        for (qsizetype done = parse(line); done < line.size(); done += parse(line.sliced(done))) {
            if (m_parser.quoted != 0 || csv_error(&m_parser) != CSV_EPARSE) {
                refuseLine(m_row.line,
                           Tr::tr("text follows the quote that closes a cell; write a quote within one as \"\""));
            }
            // A quote within a bare cell, as in 5" disk, is only itself.
            csv_set_opts(&m_parser, CSV_REPALL_NL);
            done += parse(line.sliced(done, 1));
            csv_set_opts(&m_parser, CSV_STRICT | CSV_REPALL_NL);
        }
        parse("\n");
        if (m_row.cells.size() > mostColumns)
            refuseLine(m_row.line, Tr::tr("the row has more than %1 cells").arg(grouped(mostColumns)));
        if (!std::exchange(m_rowHasEnded, false))
            return std::nullopt;
        m_bytes = 0;
        m_row.width = m_row.cells.size();
        while (!m_row.cells.isEmpty() && m_row.cells.last().isEmpty())
            m_row.cells.removeLast();
        return std::exchange(m_row, {});
    }

    void finish() const
    {
        if (m_row.line != 0)
            refuseLine(m_row.line, Tr::tr("a quote opens here and is never closed"));
    }

private:
    qsizetype parse(QByteArrayView bytes)
    {
        const auto endCell = [](void* cell, size_t size, void* self) {
            QByteArrayList& cells = static_cast<RowParser*>(self)->m_row.cells;
            if (cells.size() <= mostColumns)
                cells << QByteArray(static_cast<const char*>(cell), static_cast<qsizetype>(size));
        };
        const auto endRow = [](int /*ending*/, void* self) { static_cast<RowParser*>(self)->m_rowHasEnded = true; };
        return static_cast<qsizetype>(
            csv_parse(&m_parser, bytes.data(), static_cast<size_t>(bytes.size()), endCell, endRow, this));
    }

    csv_parser m_parser{};
    CsvRow m_row;
    qint64 m_bytes = 0;
    bool m_rowHasEnded = false;
};

} // namespace

void forEachRow(const QByteArray& text, char separator, qint64 firstLine, const std::function<bool(CsvRow&)>& take)
{
    RowParser parser(separator);
    bool afterBlank = false;
    qint64 number = 1;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1, ++number) {
        end = std::find(text.begin() + start, text.end(), '\n') - text.begin();
        std::optional<CsvRow> row =
            number < firstLine ? std::nullopt : parser.feed(QByteArrayView(text).sliced(start, end - start), number);
        if (!row)
            continue;
        row->afterBlank = std::exchange(afterBlank, row->cells.isEmpty());
        if (!afterBlank && !take(*row))
            return;
    }
    parser.finish();
}

std::vector<CsvRow> sampleRows(const QByteArray& text, char separator, qint64 firstLine)
{
    constexpr size_t most = 500;
    std::vector<CsvRow> rows;
    try {
        forEachRow(text, separator, firstLine, [&](CsvRow& row) {
            rows.push_back(std::move(row));
            return rows.size() < most;
        });
    } catch (const Failure&) {
        // Another separator may suit the text better. If not, reading all of it meets the fault again.
    }
    return rows;
}

} // namespace lab::files
