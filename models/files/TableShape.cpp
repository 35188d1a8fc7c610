#include "models/files/TableShape.h"

#include "models/files/Decoding.h"
#include "models/files/Headings.h"
#include "models/files/Numerals.h"
#include "models/redis/Bytes.h"
#include "models/redis/Tr.h"

#include <QRegularExpression>

#include <span>

namespace lab::files {
namespace {

using Rows = std::span<const CsvRow>;

template <class Test>
bool anyHeading(const CsvRow& row, Test test)
{
    return std::any_of(row.cells.begin(), row.cells.end(),
                       [&](const QByteArray& cell) { return test(headingOf(cell)); });
}

bool isKnown(Heading heading)
{
    return heading != Heading::Unknown;
}

bool hasNumber(const CsvRow& row)
{
    return std::any_of(row.cells.begin(), row.cells.end(), isNumber);
}

bool isNumeric(Rows rows, qsizetype column)
{
    return !rows.empty() && std::all_of(rows.begin(), rows.end(), [&](const CsvRow& row) {
        return isNumber(row.cells.value(column));
    });
}

/// Whether the column numbers the rows, from 0 or 1, perhaps with ties.
bool countsRows(Rows rows, qsizetype column)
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

bool isPlainlyHeader(const CsvRow& row, TableKind kind)
{
    if (hasNumber(row))
        return false;
    if (row.cells.size() == 1) {
        const Heading heading = headingOf(row.cells.first());
        return !hasValues(kind) && (namesMember(heading) || heading == Heading::Value);
    }
    const auto known = std::count_if(row.cells.begin(), row.cells.end(),
                                     [](const QByteArray& cell) { return isKnown(headingOf(cell)); });
    if (kind == TableKind::Hash && row.cells.size() == 2)
        return anyHeading(row, namesMember) && anyHeading(row, namesValue);
    return known >= 2;
}

QString quotedRow(const CsvRow& row)
{
    return u'"' + toShortText(row.cells.join(", "), 60) + u'"';
}

/// A phrase above names that have no space, or one with a word that titles have.
bool looksLikeTitle(const CsvRow& row, Rows below)
{
    const auto hasSpace = [](const CsvRow& each) { return each.cells.first().contains(' '); };
    return soundsLikeTitle(row.cells.first()) || (hasSpace(row) && std::none_of(below.begin(), below.end(), hasSpace));
}

[[noreturn]] void refuseTitleOrRow(const CsvRow& row, const CsvRow& next)
{
    refuseLine(row.line, Tr::tr("%1 could be a title or a row; give skip=%2 to leave it out, or skip=%3")
                             .arg(quotedRow(row), QString::number(next.line - 1), QString::number(row.line - 1)));
}

[[noreturn]] void refuseHeaderOrRow(const CsvRow& row)
{
    refuseLine(row.line, Tr::tr("%1 could be a header or a row; give header=yes or header=no").arg(quotedRow(row)));
}

[[noreturn]] void refuseOneColumn(const CsvRow& row, TableKind kind)
{
    refuseLine(row.line, Tr::tr("the table has one column, and %1 needs two").arg(describe(keyTypeOf(kind))));
}

/// Rows above a header are its title, unless they look like data themselves.
bool isTitledBy(Rows above, Rows table, TableKind kind)
{
    if (above.empty())
        return true;
    if (table.front().cells.size() == 1) {
        const bool isSure = headingOf(table.front().cells.first()) == Heading::Member;
        const bool isApart = table.front().afterBlank;
        const bool titled =
            looksLikeTitle(above.front(), table) || (isApart && (isSure || above.front().cells.first().contains(' ')));
        if (!titled && (isApart || (isSure && above.size() == 1)))
            refuseTitleOrRow(above.front(), table.front());
        return titled;
    }
    for (const CsvRow& row : above) {
        const bool likeData = row.cells.size() > 1 && (kind != TableKind::SortedSet || hasNumber(row));
        if (likeData && !table.front().afterBlank && !row.cells.first().endsWith(':')
            && !soundsLikeTitle(row.cells.first()))
            refuseTitleOrRow(row, table.front());
    }
    return true;
}

/// For a row that is not plainly one.
bool isHeader(Rows table, TableKind kind)
{
    const CsvRow& first = table.front();
    const Rows body = table.subspan(1);
    if (body.empty() || first.cells.size() < 2 || hasNumber(first))
        return false;
    if (kind == TableKind::SortedSet) {
        // A score with a slip of the finger must not pass for a header.
        static const QRegularExpression failedScore(R"(\A(\W*\d|nan\z|n/a\z|null\z|\W*\z))",
                                                    QRegularExpression::CaseInsensitiveOption
                                                        | QRegularExpression::UseUnicodePropertiesOption);
        if (anyHeading(first, isKnown) && !QString::fromUtf8(first.cells.last()).contains(failedScore))
            return true;
        refuseLine(
            first.line,
            Tr::tr("%1 is not a number; if this line is a header, give header=yes").arg(toShortText(first.cells[1])));
    }
    if (kind != TableKind::Hash && anyHeading(first, isKnown))
        return true;
    bool overNumbers = false;
    for (qsizetype column = 0; column < first.cells.size(); ++column) {
        if (!isNumeric(body, column))
            continue;
        const Heading heading = headingOf(first.cells[column]);
        if (namesValue(heading) || (column == 0 && isKnown(heading)))
            return true;
        overNumbers = true;
    }
    const bool allKnown = !anyHeading(first, [](Heading heading) { return !isKnown(heading); });
    constexpr size_t fewestToTell = 3;
    if (allKnown || anyHeading(first, [](Heading heading) { return heading == Heading::Value; })
        || (overNumbers && body.size() >= fewestToTell))
        refuseHeaderOrRow(first);
    return false;
}

/// In one column a title has the shape of any row, so only an empty row below it, or its words, give it away.
Rows columnWithoutTitle(Rows rows, const TableOptions& options)
{
    const auto isAfterBlank = [](const CsvRow& row) { return row.afterBlank; };
    const auto start = std::find_if(rows.begin() + 1, rows.end(), isAfterBlank);
    const QByteArray& first = rows.front().cells.first();
    if (start != rows.end() && start - rows.begin() <= mostTitleRows) {
        const Rows table(start, rows.end());
        if (std::all_of(rows.begin(), start, [](const CsvRow& row) { return soundsLikeTitle(row.cells.first()); })
            || options.header == true)
            return table;
        if (soundsLikeTitle(first) || looksLikeTitle(rows.front(), table))
            refuseTitleOrRow(rows.front(), *start);
    } else if (rows.size() > 1 && !options.header && soundsLikeTitle(first) && first.contains(' ')) {
        refuseTitleOrRow(rows[0], rows[1]);
    }
    return rows;
}

/// The rows from the first that belongs to the table, where no header plainly says which that is.
Rows withoutTitle(Rows rows, TableKind kind, const TableOptions& options)
{
    const auto wide = std::find_if(rows.begin(), rows.end(), [](const CsvRow& row) { return row.cells.size() > 1; });
    const auto above = wide - rows.begin();
    if (wide == rows.end() && !hasValues(kind))
        return columnWithoutTitle(rows, options);
    if (wide == rows.end() || above == 0 || above > mostTitleRows)
        return rows;

    const Rows table = rows.subspan(static_cast<size_t>(above));
    const bool looksSo = looksLikeTitle(rows.front(), table) || namesValue(headingOf(rows.front().cells.first()));
    // A field may have an empty value, and a set has no use for a second column.
    const bool couldBeRow = kind == TableKind::Hash ? rows.front().width > 1 : kind != TableKind::SortedSet;
    if (couldBeRow && !looksSo && !wide->afterBlank)
        return rows;
    const bool overHeader = options.header.value_or(kind == TableKind::SortedSet && !hasNumber(*wide));
    if (overHeader || wide->afterBlank || (looksSo && !couldBeRow) || soundsLikeTitle(rows.front().cells.first()))
        return table;
    refuseTitleOrRow(rows.front(), *wide);
}

/// Takes the leftmost of the columns with the surest of these headings.
std::optional<qsizetype> takeNamed(QList<qsizetype>& columns, const CsvRow& header,
                                   std::initializer_list<Heading> wanted)
{
    for (const Heading heading : wanted) {
        for (qsizetype index = 0; index < columns.size(); ++index) {
            if (headingOf(header.cells.value(columns[index])) == heading)
                return columns.takeAt(index);
        }
    }
    return std::nullopt;
}

/// Takes the score's column where no header names it.
qsizetype takeUnnamedScore(QList<qsizetype>& columns, const CsvRow& header, Rows body)
{
    QList<qsizetype> numeric = columns;
    numeric.removeIf([&](qsizetype column) { return !isNumeric(body, column); });
    if (numeric.size() > 1 && numeric.first() != 1)
        refuseLine(header.line, Tr::tr("several columns could hold the score; give valueColumn="));
    return numeric.value(0, columns.first());
}

qsizetype takeMember(QList<qsizetype>& columns, const TableShape& shape, Rows body, TableKind kind)
{
    const CsvRow& header = *shape.header;
    if (const std::optional<qsizetype> sure = takeNamed(columns, header, {Heading::Member}))
        return *sure;
    // In a hash, a name may as well be the value.
    if (kind == TableKind::Hash && !shape.value)
        return columns.takeFirst();
    std::optional<qsizetype> named = takeNamed(columns, header, {Heading::Name});
    if (!named && !hasValues(kind))
        named = takeNamed(columns, header, {Heading::Value});
    const qsizetype member = named ? *named : columns.takeFirst();
    const auto isRival = [&](qsizetype column) { return headingOf(header.cells.value(column)) == Heading::Name; };
    if (std::any_of(columns.cbegin(), columns.cend(), isRival) && countsRows(body, member))
        refuseLine(header.line, Tr::tr("several columns could hold the member; give memberColumn="));
    return member;
}

void columnsByHeader(TableShape& shape, Rows body, TableKind kind, const TableOptions& options)
{
    const CsvRow& header = *shape.header;
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < shape.width; ++column) {
        if (column + 1 != options.memberColumn && column + 1 != options.valueColumn)
            columns << column;
    }
    const bool needsValue = hasValues(kind) && !options.valueColumn;
    const qsizetype needed = (options.memberColumn ? 0 : 1) + (needsValue ? 1 : 0);
    for (const qsizetype column : QList<qsizetype>(columns)) {
        const QByteArray name = header.cells.value(column);
        const bool isBlank = name.isEmpty() && (countsRows(body, column) || body.front().cells.value(column).isEmpty());
        if (columns.size() > needed && (isBlank || headingOf(name) == Heading::Rank))
            columns.removeOne(column);
    }
    if (columns.size() < needed)
        refuseOneColumn(header, kind);

    if (needsValue)
        shape.value = takeNamed(columns, header, {Heading::Value, Heading::Amount});
    if (!options.memberColumn)
        shape.member = takeMember(columns, shape, body, kind);
    if (needsValue && !shape.value)
        shape.value = kind == TableKind::SortedSet ? takeUnnamedScore(columns, header, body) : columns.first();
}

void columnsByPlace(TableShape& shape, Rows body, TableKind kind, const TableOptions& options)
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

std::optional<size_t> findHeader(const std::vector<CsvRow>& rows, TableKind kind)
{
    for (size_t index = 0; index < std::min<size_t>(rows.size(), mostTitleRows + 1); ++index) {
        const bool isNarrow = rows[index].cells.size() == 1 && index + 1 < rows.size() && rows[index + 1].width > 1
                              && isPlainlyHeader(rows[index + 1], kind);
        if (isPlainlyHeader(rows[index], kind) && !isNarrow)
            return index;
    }
    return std::nullopt;
}

TableShape findTable(const std::vector<CsvRow>& rows, TableKind kind, const TableOptions& options)
{
    Rows table = rows;
    std::optional<bool> header = options.header;
    const std::optional<size_t> plain = header != false ? findHeader(rows, kind) : std::nullopt;
    if (plain && (*plain == 0 || (!options.skip && isTitledBy(table.first(*plain), table.subspan(*plain), kind)))) {
        table = table.subspan(*plain);
        // Above age and email, name may well be one more member.
        const bool amongItsLike =
            table.size() > 1 && table[0].cells.size() == 1 && headingOf(table[0].cells.first()) != Heading::Member
            && std::any_of(table.begin() + 1, table.end(), [](const CsvRow& row) { return anyHeading(row, isKnown); });
        if (amongItsLike && !header)
            refuseHeaderOrRow(table.front());
        header = true;
    } else if (!options.skip) {
        table = withoutTitle(table, kind, options);
    }

    TableShape shape{table.front().line, std::nullopt, table.front().cells.size()};
    if (header ? *header : isHeader(table, kind))
        shape.header = table.front();
    if (kind == TableKind::Hash && table.front().width > 1)
        shape.width = std::max<qsizetype>(shape.width, 2);
    return shape;
}

void findColumns(TableShape& shape, const std::vector<CsvRow>& rows, TableKind kind, const TableOptions& options)
{
    const auto first =
        std::find_if(rows.begin(), rows.end(), [&](const CsvRow& row) { return shape.hasDataIn(row.line); });
    const Rows body(first, rows.end());
    if (options.memberColumn)
        shape.member = *options.memberColumn - 1;
    if (options.valueColumn && hasValues(kind))
        shape.value = *options.valueColumn - 1;
    if (shape.header && !body.empty())
        columnsByHeader(shape, body, kind, options);
    else
        columnsByPlace(shape, body, kind, options);
    if (shape.member == shape.value)
        refuse(Tr::tr("memberColumn and valueColumn must differ"));
}

} // namespace lab::files
