#include "models/tools/values/TextForm.h"

#include "models/base/Bytes.h"
#include "models/tools/values/Limits.h"

namespace lab::values {
namespace {

/// Returns the size of the character at `position` if an editor shows it and gives it back unchanged, or else 0.
qsizetype editableSize(const QByteArray& bytes, qsizetype position)
{
    const auto lead = static_cast<uchar>(bytes[position]);
    if (lead < 0x80)
        return (lead >= 0x20 && lead != 0x7f) || lead == '\n' || lead == '\t' ? 1 : 0;
    const qsizetype size = lead >= 0xf0 ? 4 : (lead >= 0xe0 ? 3 : 2);
    if (position + size > bytes.size() || !isUtf8(QByteArrayView(bytes).sliced(position, size)))
        return 0;
    char32_t point = lead & (0xffU >> (size + 1));
    for (qsizetype index = 1; index < size; ++index)
        point = (point << 6) | (static_cast<uchar>(bytes[position + index]) & 0x3fU);
    constexpr char32_t emojiJoiner = 0x200d;
    const QChar::Category category = QChar::category(point);
    const bool hidden = category == QChar::Other_Control || category == QChar::Separator_Line
                        || category == QChar::Separator_Paragraph || QChar::isNonCharacter(point)
                        || point == QChar::ObjectReplacementCharacter
                        || (category == QChar::Other_Format && point != emojiJoiner);
    return hidden ? 0 : size;
}

bool isPlainText(const QByteArray& bytes)
{
    qsizetype lineStart = 0;
    for (qsizetype position = 0; position < bytes.size();) {
        const qsizetype size = editableSize(bytes, position);
        if (size == 0 || position - lineStart > mostLineBytes)
            return false;
        if (bytes[position] == '\n')
            lineStart = position;
        position += size;
    }
    return true;
}

QByteArray escapedForEditor(const QByteArray& bytes)
{
    QByteArray text;
    text.reserve(bytes.size());
    qsizetype lineStart = 0;
    for (qsizetype position = 0; position < bytes.size();) {
        if (text.size() - lineStart >= foldBytes)
            lineStart = text.append("\\\n").size();
        const qsizetype size = editableSize(bytes, position);
        const char byte = bytes[position];
        if (byte == '\r' || byte == '\\') {
            text += byte == '\r' ? "\\r" : "\\\\";
        } else if (size == 0) {
            constexpr const char* digits = "0123456789abcdef";
            text.append("\\x").append(digits[static_cast<uchar>(byte) >> 4]).append(digits[byte & 0xf]);
        } else {
            text.append(bytes.constData() + position, size);
        }
        if (byte == '\n')
            lineStart = text.size();
        position += std::max<qsizetype>(size, 1);
    }
    return text;
}

} // namespace

TextForm textFormOf(const QByteArray& bytes)
{
    if (isPlainText(bytes))
        return TextForm::Plain;
    const bool allCrlf = bytes.count("\r\n") == bytes.count('\n');
    return allCrlf && isPlainText(QByteArray(bytes).replace("\r\n", "\n")) ? TextForm::Crlf : TextForm::Escaped;
}

QString toEditorText(const QByteArray& bytes, TextForm form)
{
    if (form == TextForm::Escaped)
        return QString::fromUtf8(escapedForEditor(bytes));
    return QString::fromUtf8(form == TextForm::Crlf ? QByteArray(bytes).replace("\r\n", "\n") : bytes);
}

QByteArray fromEditorText(const QString& text, TextForm form)
{
    if (form == TextForm::Escaped)
        return fromText(QString::fromUtf8(unfolded(text.toUtf8())));
    return form == TextForm::Crlf ? text.toUtf8().replace("\n", "\r\n") : text.toUtf8();
}

double textShare(const QByteArray& bytes)
{
    qsizetype others = 0;
    for (qsizetype position = 0; position < bytes.size();) {
        const qsizetype size = bytes[position] == '\r' ? 1 : editableSize(bytes, position);
        others += size == 0 ? 1 : 0;
        position += std::max<qsizetype>(size, 1);
    }
    return bytes.isEmpty() ? 1 : 1 - static_cast<double>(others) / static_cast<double>(bytes.size());
}

QByteArray unfolded(const QByteArray& text)
{
    QByteArray joined;
    joined.reserve(text.size());
    for (qsizetype position = 0; position < text.size(); ++position) {
        if (text[position] != '\\' || position + 1 == text.size())
            joined += text[position];
        else if (text[++position] != '\n')
            joined.append('\\').append(text[position]);
    }
    return joined;
}

} // namespace lab::values
