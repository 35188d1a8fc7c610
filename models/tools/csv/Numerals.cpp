#include "models/tools/csv/Numerals.h"

#include "models/base/Csv.h"

#include <QRegularExpression>

namespace lab::files {
namespace {

QRegularExpression numberForm(const QString& mark, const QString& groupMarks)
{
    // Digits come in groups of three or, as in India, in groups of two before the last.
    return QRegularExpression(
        QStringLiteral(R"(\A([-+]?)(?=%1?\d)(\d*+|[1-9]\d{0,2}([%2])(?:(?:\d{3}\3)*|(?:\d\d\3)+)\d{3}))"
                       R"((?:%1(\d*+))?(e[-+]?\d++)?\z)")
            .arg(mark, groupMarks));
}

} // namespace

std::optional<QByteArray> plainNumber(const QByteArray& cell, DecimalMark mark)
{
    if (!cell.isEmpty() && std::all_of(cell.begin(), cell.end(), [](char byte) { return byte >= '0' && byte <= '9'; }))
        return cell;
    constexpr qsizetype longestNumber = 1200; // This fits a double that is written out in full.
    if (cell.size() > longestNumber)
        return std::nullopt;
    // Normalising turns full-width digits and no-break spaces into plain ones.
    QString text = QString::fromUtf8(fromCsvCell(cell)).normalized(QString::NormalizationForm_KC).trimmed().toLower();
    text.replace(u'−', u'-').replace(u'’', u'\'').replace(u'∞', "inf");
    static const QRegularExpression infinite(R"(\A[-+]?inf(inity)?\z)");
    if (text.contains(infinite))
        return text.toLatin1();

    static const QRegularExpression withPoint = numberForm(R"(\.)", ", '");
    static const QRegularExpression withComma = numberForm(",", ". '");
    const QRegularExpressionMatch match = (mark == DecimalMark::Point ? withPoint : withComma).match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QString whole = match.captured(2).remove(match.captured(3));
    const QString fraction = match.captured(4).isEmpty() ? QString() : u'.' + match.captured(4);
    return QString(match.captured(1) + whole + fraction + match.captured(5)).toLatin1();
}

bool isNumber(const QByteArray& cell)
{
    return plainNumber(cell, DecimalMark::Point) || plainNumber(cell, DecimalMark::Comma);
}

bool isNumeric(CsvRowSpan rows, qsizetype column)
{
    return !rows.empty() && std::all_of(rows.begin(), rows.end(), [&](const CsvRow& row) {
        return isNumber(row.cells.value(column));
    });
}

} // namespace lab::files
