#include "models/base/Csv.h"

#include "models/base/Bytes.h"

#include <QRegularExpression>

namespace lab {
namespace {

bool wouldNotStayText(const QString& text)
{
    static const QRegularExpression notText(
        R"(\A(?:[\t\r\n]|\s*[-=+@＝＋－＠]|[\s.,(]*+\d[-+\d\s.,:/%)eE]*+\z|(?i:true|false)\z))");
    return text.contains(notText);
}

QByteArray quotedIfNeeded(QByteArray cell)
{
    // Semicolons and tabs separate cells in some locales, and readers drop the spaces round a bare cell.
    const auto isSpecial = [](char byte) { return QByteArrayView("\",;\t\r\n").contains(byte); };
    if (std::none_of(cell.cbegin(), cell.cend(), isSpecial) && !cell.startsWith(' ') && !cell.endsWith(' '))
        return cell;
    return '"' + cell.replace('"', "\"\"") + '"';
}

/// Returns bytes as escaped text. The first byte is always escaped, so that it starts no formula.
QByteArray spelledOut(const QByteArray& bytes)
{
    return "\\x" + bytes.left(1).toHex() + toText(bytes.mid(1)).toUtf8();
}

std::optional<QByteArray> bytesSpelledBy(const QByteArray& text)
{
    if (!text.startsWith("\\x"))
        return std::nullopt;
    const QByteArray bytes = fromText(QString::fromUtf8(text));
    return !isPlainText(bytes) && spelledOut(bytes) == text ? std::optional(bytes) : std::nullopt;
}

/// Returns whether a cell needs an apostrophe, as it also does if its text looks like a cell that has one.
bool needsGuard(const QByteArray& text)
{
    const auto start = std::find_if(text.begin(), text.end(), [](char byte) { return byte != '\''; }) - text.begin();
    const QByteArray rest = text.mid(start);
    return rest.isEmpty() || wouldNotStayText(QString::fromUtf8(rest)) || (start > 0 && bytesSpelledBy(rest));
}

} // namespace

QByteArray toCsv(const std::vector<QStringList>& rows, qsizetype numberColumn)
{
    QByteArray text = "\xef\xbb\xbf";
    for (const QStringList& row : rows) {
        QByteArrayList cells;
        for (const QString& cell : row)
            cells << quotedIfNeeded(
                (cells.size() != numberColumn && wouldNotStayText(cell) ? u'\'' + cell : cell).toUtf8());
        text += cells.join(',') + "\r\n";
    }
    return text;
}

bool isPlainText(const QByteArray& bytes)
{
    const auto isControl = [](char byte) { return static_cast<uchar>(byte) < ' ' && byte != '\t' && byte != '\n'; };
    return std::none_of(bytes.begin(), bytes.end(), isControl) && isUtf8(bytes) && !bytes.startsWith("\xef\xbb\xbf");
}

QByteArray toCsvCell(const QByteArray& bytes)
{
    if (!isPlainText(bytes))
        return quotedIfNeeded('\'' + spelledOut(bytes));
    return quotedIfNeeded(needsGuard(bytes) ? '\'' + bytes : bytes);
}

QByteArray fromCsvCell(const QByteArray& cell)
{
    if (!cell.startsWith('\''))
        return cell;
    const QByteArray rest = cell.mid(1);
    return needsGuard(rest) ? rest : bytesSpelledBy(rest).value_or(cell);
}

} // namespace lab
