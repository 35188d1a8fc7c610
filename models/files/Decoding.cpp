#include "models/files/Decoding.h"

#include "models/common/Csv.h"
#include "models/redis/Bytes.h"
#include "models/redis/Failure.h"
#include "models/redis/Tr.h"

#include <QScopeGuard>
#include <QStringConverter>

#include <cerrno>
#include <iconv.h>

namespace lab::files {
namespace {

constexpr qsizetype encodingSample = 256LL * 1024;

struct Converted {
    QByteArray text; ///< as far as the bytes made sense
    bool isWhole = false;
};

/// Qt 6.4 has neither GB18030 nor Windows-1252 in every build, and does not say where it met an error.
Converted toUtf8(const QByteArray& bytes, const QByteArray& encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding.constData());
    if (reinterpret_cast<intptr_t>(converter) == -1)
        refuse(Tr::tr("encoding: %1 is not known on this computer").arg(toShortText(encoding)));
    const auto close = qScopeGuard([converter] { iconv_close(converter); });
    char* input = const_cast<char*>(bytes.constData());
    auto inputLeft = static_cast<size_t>(bytes.size());
    Converted converted;
    QByteArray block(encodingSample, Qt::Uninitialized);
    for (bool more = true; more && inputLeft > 0;) {
        char* output = block.data();
        auto outputLeft = static_cast<size_t>(block.size());
        more = iconv(converter, &input, &inputLeft, &output, &outputLeft) != static_cast<size_t>(-1) || errno == E2BIG;
        converted.text.append(block.constData(), output - block.constData());
    }
    converted.isWhole = inputLeft == 0;
    return converted;
}

QByteArray withLineFeeds(QByteArray text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

qint64 lineAt(const QByteArray& text, qsizetype position)
{
    return withLineFeeds(text.left(position)).count('\n') + 1;
}

void refuseOtherFormats(const QByteArray& bytes)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xd0\xcf\x11\xe0"))
        refuse(Tr::tr("it is a workbook (.xlsx, .xls, .ods) or an archive, not text; save the sheet as CSV"));
    if (bytes.startsWith("\x1f\x8b"))
        refuse(Tr::tr("it is packed with gzip; unpack it first"));
    if (bytes.startsWith("%PDF-") || bytes.startsWith("{\\rtf") || bytes.startsWith("<?xml"))
        refuse(Tr::tr("it is a document, not a table of text; save the table as CSV"));
    if (bytes.startsWith(R"({"export":"keyspace-lab")"))
        refuse(Tr::tr("it is an export of keys, which data.import reads"));
}

/// Without a mark, by the separators and line endings, whose other byte is zero.
std::optional<QByteArray> utf16Of(const QByteArray& bytes)
{
    QByteArray nonZero = bytes.left(encodingSample);
    const qsizetype size = nonZero.size();
    if (nonZero.replace('\0', "").size() > size * 3 / 4 && isPlainText(withLineFeeds(nonZero)))
        return std::nullopt; // plain text with a stray zero
    qint64 little = 0;
    qint64 big = 0;
    const auto isStructure = [](char byte) { return QByteArrayView(",;\t\r\n").contains(byte); };
    for (qsizetype index = 0; index + 1 < std::min(bytes.size(), encodingSample); index += 2) {
        little += bytes[index + 1] == 0 && isStructure(bytes[index]) ? 1 : 0;
        big += bytes[index] == 0 && isStructure(bytes[index + 1]) ? 1 : 0;
    }
    const bool plausible = bytes.size() % 2 == 0 && std::max(little, big) > 2 * std::min(little, big);
    return plausible ? std::optional<QByteArray>(little > big ? "UTF-16LE" : "UTF-16BE") : std::nullopt;
}

/// What the runs of bytes beyond ASCII look like. Western letters come singly, within words; Chinese ones in pairs of
/// bytes, and mostly together.
struct Votes {
    qint64 western = 0;
    qint64 chinese = 0;
    qint64 foreign = 0;

    explicit Votes(const QByteArray& bytes)
    {
        const auto at = [&](qsizetype index) -> uchar { return index >= 0 && index < bytes.size() ? bytes[index] : 0; };
        const auto isLetter = [&](qsizetype index) { return at(index) < 0x80 && QChar::isLetter(at(index)); };
        const auto isDigit = [&](qsizetype index) { return at(index) >= '0' && at(index) <= '9'; };
        for (qsizetype start = 0; start < bytes.size(); ++start) {
            if (at(start) < 0x80)
                continue;
            qsizetype end = start;
            while (at(end) >= 0x80)
                ++end;
            if (at(start) <= 0x98 && isDigit(start + 1) && at(start + 2) > 0x80 && isDigit(start + 3)) {
                ++chinese; // one of GB18030's characters of four bytes
                end = start + 3;
            } else {
                vote(bytes.mid(start, end - start), (isLetter(start - 1) ? 1 : 0) + (isLetter(end) ? 1 : 0));
            }
            start = end;
        }
    }

    void vote(const QByteArray& run, int lettersBeside)
    {
        const auto allFrom = [&](uchar least) {
            return std::all_of(run.begin(), run.end(), [least](uchar byte) { return byte >= least; });
        };
        const bool inWord = (lettersBeside > 0 && allFrom(0xdf)) || (lettersBeside == 2 && allFrom(0xc0));
        if (run.size() == 1 || (run.size() <= 3 && inWord) || (run.size() == 2 && run.contains('\xa0')))
            ++western;
        else if (run.size() % 2 == 0 && allFrom(0xa1))
            ++chinese;
        else
            ++foreign;
    }
};

QByteArray legacyEncodingOf(const QByteArray& bytes)
{
    QByteArrayList lines = withLineFeeds(bytes).split('\n');
    const qint64 firstLine = std::find_if_not(lines.cbegin(), lines.cend(), isUtf8) - lines.cbegin() + 1;
    lines.removeIf([](const QByteArray& line) {
        return std::all_of(line.begin(), line.end(), [](uchar byte) { return byte < 0x80; });
    });
    if (2 * std::count_if(lines.cbegin(), lines.cend(), isUtf8) >= lines.size())
        refuseLine(firstLine, Tr::tr("this line is not in UTF-8, as others are; mend it, or give encoding="));

    const Votes votes(lines.join('\n').left(encodingSample));
    const bool fitsChinese = toUtf8(bytes, "GB18030").isWhole;
    if (fitsChinese && votes.chinese > votes.western && votes.chinese >= votes.foreign)
        return "GB18030";
    if (votes.western > (fitsChinese ? 3 : 1) * (votes.chinese + votes.foreign))
        return "Windows-1252";
    refuseLine(firstLine, Tr::tr("the text is not UTF-8, and its encoding is unclear; give encoding=GB18030, "
                                 "encoding=Windows-1252 or another, or save it as UTF-8"));
}

QByteArray encodingOf(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringConverter::nameForEncoding(*marked);
    if (!bytes.contains('\0'))
        return isUtf8(bytes) ? "UTF-8" : legacyEncodingOf(bytes);
    if (const std::optional<QByteArray> wide = utf16Of(bytes))
        return *wide;
    refuseLine(lineAt(bytes, bytes.indexOf('\0')), Tr::tr("this is binary data, not text"));
}

} // namespace

Decoded decodeTable(const QByteArray& bytes, const std::optional<QByteArray>& encoding)
{
    refuseOtherFormats(bytes);
    Decoded decoded{encoding ? *encoding : encodingOf(bytes)};
    Converted converted = toUtf8(bytes, decoded.encoding);
    if (!converted.isWhole) {
        refuseLine(lineAt(converted.text, converted.text.size()),
                   Tr::tr("this is not valid %1").arg(toShortText(decoded.encoding)));
    }
    decoded.text = withLineFeeds(std::move(converted.text));
    while (decoded.text.startsWith("\xef\xbb\xbf"))
        decoded.text.remove(0, 3);
    if (decoded.text.endsWith('\x1a')) // how DOS ended a file
        decoded.text.chop(1);
    if (const qsizetype zero = decoded.text.indexOf('\0'); zero >= 0)
        refuseLine(lineAt(decoded.text, zero), Tr::tr("this is binary data, not text"));
    return decoded;
}

void refuseLine(qint64 line, const QString& reason)
{
    refuse(Tr::tr("line %1: %2").arg(QString::number(line), reason));
}

} // namespace lab::files
