#include "models/tools/csv/TableShape.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/tools/csv/CellMeaning.h"
#include "models/tools/csv/Decoding.h"

#include <QRegularExpression>

namespace lab::files {
namespace {

template <class Test>
bool anyHeading(const CsvRow& row, Test test)
{
    return std::any_of(row.cells.begin(), row.cells.end(),
                       [&](const QByteArray& cell) { return test(headingOf(cell)); });
}

bool isKnown(HeaderMeaning heading)
{
    return heading != HeaderMeaning::Unknown;
}

bool hasNumber(const CsvRow& row)
{
    return std::any_of(row.cells.begin(), row.cells.end(), isNumber);
}

bool isPlainlyHeader(const CsvRow& row, TableKind kind)
{
    if (hasNumber(row))
        return false;
    if (row.cells.size() == 1) {
        const HeaderMeaning heading = headingOf(row.cells.first());
        return !hasValues(kind) && (namesMember(heading) || heading == HeaderMeaning::Value);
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

/// Returns whether the row is a phrase above names that have no space, or has a word that titles have.
bool looksLikeTitle(const CsvRow& row, CsvRowSpan below)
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

/// Rows above a header are its title, unless they look like data themselves.
bool isTitledBy(CsvRowSpan above, CsvRowSpan table, TableKind kind)
{
    if (above.empty())
        return true;
    if (table.front().cells.size() == 1) {
        const bool isSure = headingOf(table.front().cells.first()) == HeaderMeaning::Member;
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

/// In a sorted set's table, the cell above the scores tells a header from a row.
bool isHeaderOverScores(const CsvRow& first, CsvRowSpan body, const TableOptions& options)
{
    static const QRegularExpression year(R"(\A(19|20)\d\d\z)");
    // A score with a slip of the finger must not pass for a header.
    static const QRegularExpression failedScore(R"(\A(\W*\d|(nan|n/?a|null|none|dn[fqs]|tbd|absent|\W*)\z))",
                                                QRegularExpression::CaseInsensitiveOption
                                                    | QRegularExpression::UseUnicodePropertiesOption);
    qsizetype column = first.cells.size() - 1;
    while (column > 0 && !isNumeric(body, column))
        --column;
    if (column == 0)
        column = first.cells.size() - 1;
    const QByteArray cell = first.cells.value(options.valueColumn.value_or(column + 1) - 1);
    if (options.valueColumn ? isNumber(cell) : hasNumber(first)) {
        if (QString::fromUtf8(cell).contains(year) && anyHeading(first, isKnown))
            refuseHeaderOrRow(first);
        return false;
    }
    if ((options.valueColumn || anyHeading(first, isKnown)) && !QString::fromUtf8(cell).contains(failedScore))
        return true;
    refuseLine(first.line,
               Tr::tr("%1 is not a number; if this line is a header, give header=yes").arg(toShortText(cell)));
}

/// Decides whether the first row is a header, where its names alone do not tell.
bool isHeader(CsvRowSpan table, TableKind kind, const TableOptions& options)
{
    const CsvRow& first = table.front();
    const CsvRowSpan body = table.subspan(1);
    if (body.empty() || first.cells.size() < 2)
        return false;
    if (kind == TableKind::SortedSet)
        return isHeaderOverScores(first, body, options);
    if (hasNumber(first))
        return false;
    if (kind != TableKind::Hash && anyHeading(first, isKnown))
        return true;
    bool overNumbers = false;
    for (qsizetype column = 0; column < first.cells.size(); ++column) {
        if (!isNumeric(body, column))
            continue;
        const HeaderMeaning heading = headingOf(first.cells[column]);
        if (namesValue(heading) || (column == 0 && isKnown(heading)))
            return true;
        overNumbers = true;
    }
    const bool allKnown = !anyHeading(first, [](HeaderMeaning heading) { return !isKnown(heading); });
    constexpr size_t fewestToTell = 3;
    if (allKnown || anyHeading(first, [](HeaderMeaning heading) { return heading == HeaderMeaning::Value; })
        || (overNumbers && (body.size() >= fewestToTell || kind != TableKind::Hash || first.cells.size() > 2)))
        refuseHeaderOrRow(first);
    return false;
}

/// In one column a title has the shape of any row, so only an empty row below it, or its words, give it away.
CsvRowSpan columnWithoutTitle(CsvRowSpan rows, const TableOptions& options)
{
    const auto isAfterBlank = [](const CsvRow& row) { return row.afterBlank; };
    const auto start = std::find_if(rows.begin() + 1, rows.end(), isAfterBlank);
    const QByteArray& first = rows.front().cells.first();
    if (start != rows.end() && start - rows.begin() <= mostTitleRows) {
        const CsvRowSpan table(start, rows.end());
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

/// Returns the rows from the first that belongs to the table, where no header plainly says which that is.
CsvRowSpan withoutTitle(CsvRowSpan rows, TableKind kind, const TableOptions& options)
{
    const auto wide = std::find_if(rows.begin(), rows.end(), [](const CsvRow& row) { return row.cells.size() > 1; });
    const auto above = wide - rows.begin();
    if (wide == rows.end() && !hasValues(kind))
        return columnWithoutTitle(rows, options);
    if (wide == rows.end() || above == 0 || above > mostTitleRows)
        return rows;

    const CsvRowSpan table = rows.subspan(static_cast<size_t>(above));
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
    CsvRowSpan table = rows;
    std::optional<bool> header = options.header;
    const std::optional<size_t> plain = header != false ? findHeader(rows, kind) : std::nullopt;
    if (plain && (*plain == 0 || (!options.skip && isTitledBy(table.first(*plain), table.subspan(*plain), kind)))) {
        table = table.subspan(*plain);
        // In a column that goes on with "age" and "email", "name" may well be one more member.
        const bool amongItsLike =
            table.size() > 1 && table[0].cells.size() == 1 && headingOf(table[0].cells.first()) != HeaderMeaning::Member
            && std::any_of(table.begin() + 1, table.end(), [](const CsvRow& row) { return anyHeading(row, isKnown); });
        if (amongItsLike && !header)
            refuseHeaderOrRow(table.front());
        header = true;
    } else if (!options.skip) {
        table = withoutTitle(table, kind, options);
    }

    TableShape shape{table.front().line, std::nullopt, table.front().cells.size()};
    if (header ? *header : isHeader(table, kind, options))
        shape.header = table.front();
    if (kind == TableKind::Hash && table.front().width > 1)
        shape.width = std::max<qsizetype>(shape.width, 2);
    return shape;
}

} // namespace lab::files
