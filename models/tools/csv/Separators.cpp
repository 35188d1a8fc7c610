#include "models/tools/csv/Separators.h"

#include "models/base/Tr.h"
#include "models/tools/csv/CellMeaning.h"
#include "models/tools/csv/CsvRows.h"
#include "models/tools/csv/Decoding.h"
#include "models/tools/csv/TableShape.h"

#include <QRegularExpression>

namespace lab::files {
namespace {

/// The result of splitting the first rows at one separator.
struct Trial {
    Separator separator;
    std::vector<CsvRow> rows;
    qint64 split = 0;
    qint64 scored = 0; ///< The count of rows with a number after their first cell.
    bool hasHeader = false;

    Trial(const QByteArray& text, qint64 firstLine, TableKind kind, Separator tried)
        : separator(tried), rows(sampleRows(text, characterOf(tried), firstLine))
    {
        for (const CsvRow& row : rows) {
            split += row.width > 1 ? 1 : 0;
            scored += std::any_of(row.cells.begin() + 1, row.cells.end(), isNumber) ? 1 : 0;
        }
        const std::optional<size_t> header = findHeader(rows, kind);
        hasHeader = header && rows[*header].cells.size() > 1;
    }

    /// Returns whether the separator splits every row but those of a title.
    bool splitsTheBody() const
    {
        const auto isSplit = [](const CsvRow& row) { return row.width > 1; };
        const auto above = std::find_if(rows.begin(), rows.end(), isSplit) - rows.begin();
        return split > 0 && above <= std::min<qint64>(split, mostTitleRows) && above + split == std::ssize(rows);
    }

    bool hasOnlyDecimalCommas() const
    {
        return std::all_of(rows.begin(), rows.end(), [](const CsvRow& row) {
            const auto fits = [](const QByteArray& cell) { return !cell.contains(',') || isNumber(cell); };
            return row.cells.size() < 2 || std::all_of(row.cells.begin(), row.cells.end(), fits);
        });
    }
};

/// Commas turn up within the cells of other tables far more often than the other way round.
bool beatsComma(const Trial& other, const Trial& comma, TableKind kind)
{
    if (kind == TableKind::SortedSet && 2 * other.scored > other.split && 2 * other.split >= comma.split)
        return true;
    if (kind == TableKind::SortedSet && comma.scored > other.scored)
        return false;
    // Values with a semicolon or a tab are everyday members of a set, so only every row having one counts.
    if (!hasValues(kind) && other.split < std::ssize(other.rows))
        return other.splitsTheBody() && other.split > 2 && comma.split == 0;
    if (other.split > comma.split || (other.splitsTheBody() && other.hasOnlyDecimalCommas()))
        return true;
    if (other.separator == Separator::Tab)
        return other.splitsTheBody();
    if (other.split > 0 && other.split == comma.split) {
        refuseLine(other.rows.front().line,
                   Tr::tr("the cells could be separated by commas or by %1; give separator=")
                       .arg(other.separator == Separator::Semicolon ? Tr::tr("semicolons") : Tr::tr("bars")));
    }
    return false;
}

} // namespace

std::optional<Separator> declaredSeparator(const QByteArray& text)
{
    static const QRegularExpression form("\\A\"?sep=([,;\t|])\"?[,;\t ]*\n", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(QString::fromUtf8(text.left(200)));
    if (!match.hasMatch())
        return std::nullopt;
    return static_cast<Separator>(QStringView(u",;\t|").indexOf(match.captured(1)));
}

Separator guessSeparator(const QByteArray& text, qint64 firstLine, TableKind kind)
{
    const Trial comma(text, firstLine, kind, Separator::Comma);
    std::vector<Trial> others;
    for (const Separator separator : {Separator::Tab, Separator::Semicolon, Separator::Bar})
        others.emplace_back(text, firstLine, kind, separator);
    for (const Trial& other : others) {
        if (other.hasHeader)
            return other.separator;
    }
    if (comma.hasHeader)
        return Separator::Comma;
    if (!hasValues(kind) || comma.split > 0)
        others.pop_back(); // No spreadsheet saves with bars.
    for (const Trial& other : others) {
        if (beatsComma(other, comma, kind))
            return other.separator;
    }
    return Separator::Comma;
}

} // namespace lab::files
