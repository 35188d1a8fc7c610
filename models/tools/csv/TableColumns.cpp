#include "models/tools/csv/TableColumns.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/tools/csv/CellMeaning.h"
#include "models/tools/csv/Decoding.h"

#include <QRegularExpression>

namespace lab::files {
namespace {

using Columns = QList<qsizetype>;

CsvRowSpan bodyOf(const TableShape& shape, const std::vector<CsvRow>& rows)
{
    return {std::find_if(rows.begin(), rows.end(), [&](const CsvRow& row) { return shape.hasDataIn(row.line); }),
            rows.end()};
}

/// Returns whether the column numbers the rows, from 0 or 1, perhaps with ties.
bool countsRows(CsvRowSpan rows, qsizetype column)
{
    qint64 before = -1;
    qint64 place = 0;
    for (const CsvRow& row : rows) {
        bool isWhole = false;
        const qint64 number = row.cells.value(column).toLongLong(&isWhole);
        if (!isWhole || number < before || number > ++place)
            return false;
        before = number;
    }
    return before > 0;
}

/// Returns whether the column has words, and not only numbers, dates and times.
bool holdsWords(CsvRowSpan rows, qsizetype column)
{
    static const QRegularExpression word(R"(\A(?!\d{4}[-/年]\d).*?\p{L})");
    return std::any_of(rows.begin(), rows.end(), [&](const CsvRow& row) {
        const QByteArray cell = row.cells.value(column);
        return !isNumber(cell) && QString::fromUtf8(cell).contains(word);
    });
}

template <class Test>
Columns columnsWhere(Columns columns, Test test)
{
    columns.removeIf([&](qsizetype column) { return !test(column); });
    return columns;
}

[[noreturn]] void refuseOneColumn(const CsvRow& row, TableKind kind)
{
    refuseLine(row.line, Tr::tr("the table has one column, and %1 needs two").arg(describe(keyTypeOf(kind))));
}

/// `complaint` gets the columns as `1 (Year), 2 (Land)`.
[[noreturn]] void refuseChoice(const QString& complaint, const CsvRow& row, const Columns& columns)
{
    constexpr qsizetype mostNamed = 6;
    QStringList names;
    for (const qsizetype column : columns.mid(0, mostNamed))
        names << QStringLiteral("%1 (%2)").arg(QString::number(column + 1), toShortText(row.cells.value(column), 30));
    if (columns.size() > mostNamed)
        names << "…";
    refuseLine(row.line, complaint.arg(names.join(", ")));
}

qsizetype onlyMember(const Columns& columns, const CsvRow& row, TableKind kind)
{
    if (columns.size() > 1) {
        refuseChoice(kind == TableKind::Hash ? Tr::tr("several columns could hold the field: %1; give memberColumn=")
                                             : Tr::tr("several columns could hold the member: %1; give memberColumn="),
                     row, columns);
    }
    return columns.first();
}

qsizetype onlyValue(const Columns& columns, const CsvRow& row, TableKind kind)
{
    if (columns.size() > 1) {
        refuseChoice(kind == TableKind::Hash ? Tr::tr("several columns could hold the value: %1; give valueColumn=")
                                             : Tr::tr("several columns could hold the score: %1; give valueColumn="),
                     row, columns);
    }
    return columns.first();
}

/// Returns the columns that have the first of the `wanted` meanings that any column has.
Columns columnsNamed(const Columns& columns, const CsvRow& header, std::initializer_list<HeaderMeaning> wanted)
{
    for (const HeaderMeaning heading : wanted) {
        Columns named =
            columnsWhere(columns, [&](qsizetype column) { return headingOf(header.cells.value(column)) == heading; });
        if (!named.isEmpty())
            return named;
    }
    return {};
}

Columns memberCandidates(const Columns& columns, const TableShape& shape, CsvRowSpan body, TableKind kind)
{
    const CsvRow& header = *shape.header;
    const bool isPair = hasValues(kind) && !shape.value && columns.size() == 2;
    // In a hash of two columns, a name may as well be the value.
    Columns named = isPair && kind == TableKind::Hash
                        ? columnsNamed(columns, header, {HeaderMeaning::Member})
                        : columnsNamed(columns, header, {HeaderMeaning::Member, HeaderMeaning::Name});
    if (named.isEmpty() && !hasValues(kind))
        named = columnsNamed(columns, header, {HeaderMeaning::Value});
    if (!named.isEmpty())
        return named;
    const Columns worded = columnsWhere(columns, [&](qsizetype column) { return holdsWords(body, column); });
    return isPair || worded == columns.first(1) ? columns.first(1) : columns;
}

Columns valueCandidates(const Columns& columns, CsvRowSpan body, TableKind kind)
{
    if (kind == TableKind::Hash)
        return columns;
    // One number is enough, so that a slip in a column of scores does not hand the choice to another column.
    const Columns numeric = columnsWhere(columns, [&](qsizetype column) {
        return std::any_of(body.begin(), body.end(),
                           [&](const CsvRow& row) { return isNumber(row.cells.value(column)); });
    });
    return numeric.isEmpty() ? columns.first(1) : numeric;
}

void columnsByHeader(TableShape& shape, CsvRowSpan body, TableKind kind, const TableOptions& options)
{
    const CsvRow& header = *shape.header;
    Columns columns;
    for (qsizetype column = 0; column < shape.width; ++column) {
        if (column + 1 != options.memberColumn && column + 1 != options.valueColumn)
            columns << column;
    }
    const bool needsValue = hasValues(kind) && !options.valueColumn;
    const qsizetype needed = (options.memberColumn ? 0 : 1) + (needsValue ? 1 : 0);
    for (const qsizetype column : Columns(columns)) {
        const QByteArray name = header.cells.value(column);
        const bool isBlank = name.isEmpty() && (countsRows(body, column) || body.front().cells.value(column).isEmpty());
        if (columns.size() > needed && (isBlank || headingOf(name) == HeaderMeaning::Rank))
            columns.removeOne(column);
    }
    if (columns.size() < needed)
        refuseOneColumn(header, kind);

    const Columns named =
        needsValue ? columnsNamed(columns, header, {HeaderMeaning::Value, HeaderMeaning::Amount}) : Columns();
    if (!named.isEmpty()) {
        shape.value = onlyValue(named, header, kind);
        columns.removeOne(*shape.value);
    }
    if (!options.memberColumn) {
        shape.member = onlyMember(memberCandidates(columns, shape, body, kind), header, kind);
        columns.removeOne(shape.member);
    }
    if (needsValue && !shape.value)
        shape.value = onlyValue(valueCandidates(columns, body, kind), header, kind);
}

void columnsByPlace(TableShape& shape, CsvRowSpan body, TableKind kind, const TableOptions& options)
{
    const qsizetype needed = hasValues(kind) ? 2 : 1;
    if (hasValues(kind) && body.size() > 1
        && std::all_of(body.begin(), body.end(), [](const CsvRow& row) { return row.width == 1; }))
        refuseOneColumn(body.front(), kind);
    const bool isSettled = options.memberColumn || options.valueColumn;
    if (!isSettled && shape.width > needed && countsRows(body, 0)) {
        if (kind != TableKind::SortedSet || isNumeric(body, 1)) {
            refuseLine(body.front().line, Tr::tr("the first column could hold members or only number the rows; give "
                                                 "memberColumn=1 or memberColumn=2"));
        }
        shape.member = 1;
    }
    if (!options.memberColumn && options.valueColumn == 1)
        shape.member = 1;
    if (hasValues(kind) && !options.valueColumn)
        shape.value = shape.member + 1 < std::max<qsizetype>(2, shape.width) ? shape.member + 1 : 0;
}

} // namespace

void findColumns(TableShape& shape, const std::vector<CsvRow>& rows, TableKind kind, const TableOptions& options)
{
    const CsvRowSpan body = bodyOf(shape, rows);
    if (options.memberColumn)
        shape.member = *options.memberColumn - 1;
    if (options.valueColumn)
        shape.value = *options.valueColumn - 1;
    if (shape.header && !body.empty())
        columnsByHeader(shape, body, kind, options);
    else
        columnsByPlace(shape, body, kind, options);
    if (shape.member == shape.value)
        refuse(Tr::tr("memberColumn and valueColumn must differ"));
}

void requireClearColumns(const TableShape& shape, const std::vector<CsvRow>& rows, TableKind kind,
                         const TableOptions& options)
{
    const CsvRowSpan body = bodyOf(shape, rows);
    if (shape.header || body.empty())
        return;
    Columns spare;
    for (qsizetype column = 0; column < shape.width; ++column) {
        const bool isRank = column == 0 && countsRows(body, column);
        if (column != shape.member && column != shape.value && !isRank && !body.front().cells.value(column).isEmpty())
            spare << column;
    }
    if (!options.memberColumn) {
        // Words that stand just before their value are the member, whatever else the row has.
        const bool isPaired = shape.value == shape.member + 1;
        const Columns worded = columnsWhere(spare, [&](qsizetype column) { return holdsWords(body, column); });
        if (!holdsWords(body, shape.member) || !(isPaired || worded.isEmpty()))
            onlyMember(Columns{shape.member} + spare, body.front(), kind);
    }
    if (shape.value && !options.valueColumn)
        onlyValue(valueCandidates(Columns{*shape.value} + spare, body, kind), body.front(), kind);
}

} // namespace lab::files
