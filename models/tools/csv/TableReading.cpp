#include "models/tools/csv/TableReading.h"

#include "models/base/Bytes.h"
#include "models/base/Csv.h"
#include "models/base/Files.h"
#include "models/base/Tr.h"
#include "models/tools/csv/CellMeaning.h"
#include "models/tools/csv/Separators.h"
#include "models/tools/csv/TableColumns.h"

#include <QFileInfo>
#include <QHash>

#include <cmath>

namespace lab::files {
namespace {

QByteArray bytesOfCell(const QByteArray& cell)
{
    // ="00071" is the other way to keep a spreadsheet from eating zeros.
    const bool isTextFormula = cell.startsWith("=\"") && cell.indexOf('"', 2) == cell.size() - 1;
    return isTextFormula ? cell.mid(2).chopped(1) : fromCsvCell(cell);
}

/// A table that was copied from Markdown may still have its fence. The lines keep their numbers.
QByteArray withoutFence(const QByteArray& text)
{
    const qsizetype closing = text.startsWith("```") ? text.lastIndexOf("\n```") : -1;
    if (closing < 0 || text.mid(closing).trimmed() != "```")
        return text;
    return text.left(closing + 1).mid(text.indexOf('\n'));
}

class TableReader {
public:
    TableReader(TableReading& reading, TableKind kind, const TableOptions& options, const Cancellation& cancellation)
        : m_reading(reading), m_kind(kind), m_options(options), m_cancellation(cancellation)
    {}

    void read(const QByteArray& bytes)
    {
        m_reading.encodingSamples = encodingSamples(bytes);
        const DecodedText decoded = decodeTable(bytes, m_options.encoding);
        const QByteArray text = withoutFence(decoded.text);
        m_reading.encoding = decoded.encoding;
        const std::optional<Separator> declared = declaredSeparator(text);
        const qint64 firstLine = std::max<qint64>(m_options.skip.value_or(0), declared ? 1 : 0) + 1;
        m_reading.separator = m_options.separator ? m_options.separator : declared;
        if (!m_reading.separator)
            m_reading.separator = guessSeparator(text, firstLine, m_kind);
        const char separator = characterOf(*m_reading.separator);

        m_reading.sample = sampleRows(text, separator, firstLine);
        if (!m_reading.sample.empty()) {
            m_reading.shape = findTable(m_reading.sample, m_kind, m_options);
            findColumns(*m_reading.shape, m_reading.sample, m_kind, m_options);
            m_reading.hasColumns = true;
        }
        forEachRow(text, separator, firstLine, [this](const CsvRow& row) {
            m_cancellation.check();
            if (m_reading.shape->hasDataIn(row.line))
                take(row);
            return true;
        });
        m_reading.rows = std::ssize(m_reading.entries);
        if (m_reading.rows == 0)
            refuse(Tr::tr("it has no rows of data"));
        // This comes late, as a separator within a cell is the likelier cause of a spare column, and rows show that.
        m_reading.hasColumns = false;
        requireClearColumns(*m_reading.shape, m_reading.sample, m_kind, m_options);
        m_reading.hasColumns = true;
        if (m_kind == TableKind::SortedSet) {
            readScores();
            refuseTotal();
        }
        if (m_kind != TableKind::List)
            foldDuplicates();
    }

private:
    void take(const CsvRow& row)
    {
        const TableShape& shape = *m_reading.shape;
        requireFit(row);
        if (row.cells.value(shape.member).isEmpty()) {
            refuseLine(row.line, (m_kind == TableKind::Hash ? Tr::tr("the field, in column %1, is empty")
                                                            : Tr::tr("the member, in column %1, is empty"))
                                     .arg(shape.member + 1));
        }
        TableEntry entry{row.line, bytesOfCell(row.cells[shape.member])};
        if (shape.value) {
            entry.value = bytesOfCell(row.cells.value(*shape.value));
            if (m_kind == TableKind::SortedSet && entry.value.isEmpty())
                refuseLine(row.line, Tr::tr("%1 has no score").arg(toShortText(entry.member)));
            if (*shape.value >= row.width)
                refuseLine(row.line, Tr::tr("%1 has no value").arg(toShortText(entry.member)));
        }
        m_reading.entries.push_back(std::move(entry));
    }

    /// Refuses a row that seems to have a separator within a bare cell, which would shift or cut what is read.
    void requireFit(const CsvRow& row) const
    {
        const TableShape& shape = *m_reading.shape;
        if (shape.header && shape.width > 1 && row.cells == shape.header->cells)
            refuseLine(row.line, Tr::tr("the header comes again; a file can hold only one table"));
        if (shape.header && shape.width > (hasValues(m_kind) ? 2 : 1) && row.cells.size() > shape.width) {
            refuseLine(
                row.line,
                Tr::tr("this row has %1 cells, and the header has %2; put a cell that holds the separator in quotes")
                    .arg(QString::number(row.cells.size()), QString::number(shape.width)));
        }
        if (m_options.valueColumn || (m_options.memberColumn && !hasValues(m_kind)))
            return;
        const qsizetype last = std::max(shape.member, shape.value.value_or(0));
        const bool isUneven =
            shape.header ? row.cells.size() > shape.width : row.cells.size() > shape.width || row.width < shape.width;
        if (isUneven && shape.width > (hasValues(m_kind) ? 1 : 0) && row.cells.size() > last) {
            refuseLine(row.line,
                       Tr::tr("this row has %1 cells, and line %2 has %3; put a cell that holds the separator "
                              "in quotes, or give separator= or the columns")
                           .arg(QString::number(row.cells.size()), QString::number(shape.firstLine),
                                QString::number(shape.width)));
        }
        if (shape.header || m_reading.separator != Separator::Comma || row.cells.size() <= last + 1)
            return;
        if (const QByteArray joined = row.cells[last] + ',' + row.cells[last + 1];
            !row.cells[last + 1].isEmpty() && isNumber(joined)) {
            refuseLine(row.line, Tr::tr("%1 could be one number or two cells; put it in quotes, or give the columns")
                                     .arg(toShortText(joined)));
        }
    }

    /// Scores that can be read in only one way tell how to read the others.
    std::optional<DecimalMark> decimalMark() const
    {
        std::array<const TableEntry*, 2> proofs{};
        const TableEntry* doubtful = nullptr;
        for (const TableEntry& entry : m_reading.entries) {
            m_cancellation.check();
            const std::optional<QByteArray> point = plainNumber(entry.value, DecimalMark::Point);
            const std::optional<QByteArray> comma = plainNumber(entry.value, DecimalMark::Comma);
            if (!point && !comma)
                refuseScore(entry);
            // Where commas separate the cells, a point is a decimal point unless something says otherwise.
            const bool isClear =
                point == comma || (m_reading.separator == Separator::Comma && entry.value.contains('.'));
            const TableEntry*& first = point && comma ? doubtful : proofs.at(point ? 0 : 1);
            if (first == nullptr && !(point && comma && isClear))
                first = &entry;
        }
        if (proofs[0] != nullptr && proofs[1] != nullptr) {
            refuseLine(std::max(proofs[0]->line, proofs[1]->line),
                       Tr::tr("%1 in line %2 and %3 in line %4 are written with different decimal marks")
                           .arg(toShortText(proofs[0]->value), QString::number(proofs[0]->line),
                                toShortText(proofs[1]->value), QString::number(proofs[1]->line)));
        }
        if (proofs[0] != nullptr || proofs[1] != nullptr)
            return proofs[0] != nullptr ? DecimalMark::Point : DecimalMark::Comma;
        if (doubtful != nullptr) {
            refuseLine(doubtful->line,
                       Tr::tr("%1 is ambiguous: it is %2 with decimal=point, and %3 with decimal=comma")
                           .arg(toShortText(doubtful->value), toText(*plainNumber(doubtful->value, DecimalMark::Point)),
                                toText(*plainNumber(doubtful->value, DecimalMark::Comma))));
        }
        return std::nullopt;
    }

    [[noreturn]] static void refuseScore(const TableEntry& entry)
    {
        const QString complaint =
            isNumber(entry.member)
                ? Tr::tr("the score %1 is not a number; if the scores come first, give valueColumn=1")
                : Tr::tr("the score %1 is not a number");
        refuseLine(entry.line, complaint.arg(toShortText(entry.value)));
    }

    void readScores()
    {
        m_reading.decimal = m_options.decimal ? m_options.decimal : decimalMark();
        for (TableEntry& entry : m_reading.entries) {
            m_cancellation.check();
            const std::optional<QByteArray> plain =
                plainNumber(entry.value, m_reading.decimal.value_or(DecimalMark::Point));
            if (!plain)
                refuseScore(entry);
            // Any number of up to 15 digits fits, and parse() is slow.
            constexpr qsizetype surelyExact = 15;
            try {
                const bool isSimple = plain->size() <= surelyExact && !plain->contains('e') && !plain->contains('i');
                const Score score = isSimple ? Score::fromReply(*plain) : Score::parse(*plain);
                m_reading.rounded += score.rounded ? 1 : 0;
                entry.value = score.toBytes();
            } catch (const Failure& failure) {
                refuseLine(entry.line, failure.message());
            }
        }
    }

    void refuseTotal() const
    {
        const TableEntry& last = m_reading.entries.back();
        if (m_reading.entries.size() < 3 || !soundsLikeTotal(last.member) || m_options.header)
            return;
        double sum = 0;
        for (const TableEntry& entry : m_reading.entries)
            sum += &entry == &last ? 0 : entry.value.toDouble();
        if (std::abs(sum - last.value.toDouble()) <= 1e-6 * std::abs(sum)) {
            refuseLine(last.line,
                       Tr::tr("%1 adds up the rows above it; remove the line, or give header= to take it as a "
                              "member")
                           .arg(toShortText(last.member)));
        }
    }

    void foldDuplicates()
    {
        std::vector<TableEntry> unique;
        QHash<QByteArray, size_t> places;
        places.reserve(m_reading.rows);
        for (const TableEntry& entry : m_reading.entries) {
            const size_t place = places.value(entry.member, unique.size());
            if (place == unique.size()) {
                places.insert(entry.member, place);
                unique.push_back(entry);
            } else if (m_options.duplicates == Duplicates::Last) {
                unique[place] = entry;
            } else if (!m_options.duplicates && unique[place].value != entry.value) {
                refuseLine(entry.line, Tr::tr("%1 is also in line %2, with another value; give duplicates=first or "
                                              "duplicates=last")
                                           .arg(toShortText(entry.member), QString::number(unique[place].line)));
            }
        }
        m_reading.entries = std::move(unique);
    }

    TableReading& m_reading;
    TableKind m_kind;
    const TableOptions& m_options;
    const Cancellation& m_cancellation;
};

void requireOptionsThatApply(TableKind kind, const TableOptions& options)
{
    requireWithin("memberColumn", options.memberColumn.value_or(1), 1, mostColumns);
    requireWithin("valueColumn", options.valueColumn.value_or(1), 1, mostColumns);
    if (options.valueColumn && !hasValues(kind))
        refuse(Tr::tr("valueColumn: a set or a list takes one column, which memberColumn names"));
    if (options.decimal && kind != TableKind::SortedSet)
        refuse(Tr::tr("decimal: only the scores of a sorted set are read as numbers"));
    if (options.duplicates && kind == TableKind::List)
        refuse(Tr::tr("duplicates: a list keeps every row"));
}

QByteArray bytesOfTable(const QString& path)
{
    QFile file(path);
    openToRead(file);
    if (file.size() > largestTable)
        refuse(Tr::tr("cannot read %1: it is larger than %2").arg(path, sizeText(largestTable)));
    return file.read(file.size());
}

} // namespace

TableReading readTable(const QString& path, TableKind kind, const TableOptions& options,
                       const Cancellation& cancellation)
{
    TableReading reading;
    QString prefix;
    try {
        requireOptionsThatApply(kind, options);
        const QByteArray bytes = bytesOfTable(path);
        prefix = QFileInfo(path).fileName() + ": ";
        TableReader(reading, kind, options, cancellation).read(bytes);
    } catch (const Failure& failure) {
        if (failure.kind() == Failure::Kind::Cancelled)
            throw;
        reading.problem = Failure(failure.kind(), prefix + failure.message());
    }
    return reading;
}

} // namespace lab::files
