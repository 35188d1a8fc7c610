#include "models/programs/port/ReplyFramer.h"

namespace lab::programs {

namespace {

bool startsString(char type)
{
    return type == '$' || type == '=' || type == '!';
}

/// Returns how many values follow the first line of a value of this type. An attribute is a map before another value.
qint64 valuesWithin(char type, qint64 count)
{
    if (type == '*' || type == '~' || type == '>')
        return std::max<qint64>(count, 0);
    return type == '%' ? 2 * count : (type == '|' ? 2 * count + 1 : 0);
}

QByteArrayView takeFront(QByteArrayView& bytes, qint64 most)
{
    const QByteArrayView front = bytes.first(std::min<qint64>(most, bytes.size()));
    bytes = bytes.sliced(front.size());
    return front;
}

Reply takeValue(QByteArrayView& head)
{
    const qsizetype lineEnd = head.indexOf('\r');
    const QByteArrayView line = takeFront(head, lineEnd < 0 ? head.size() : lineEnd);
    takeFront(head, 2);
    if (line.isEmpty())
        return {};
    const char type = line.front();
    const QByteArray text = line.sliced(1).toByteArray();
    const qint64 number = text.toLongLong();
    if (type == '_' || (number < 0 && (startsString(type) || type == '*')))
        return {};
    if (startsString(type)) {
        constexpr qsizetype formatPrefix = 4; // A verbatim string starts with "txt:".
        const QByteArray bytes = takeFront(head, number).toByteArray().mid(type == '=' ? formatPrefix : 0);
        takeFront(head, 2);
        return {type == '!' ? Reply::Type::Error : Reply::Type::String, bytes};
    }
    if (type == ':' || type == '#')
        return Reply::integer(text == "t" ? 1 : number);
    if (!QByteArrayView("*~>%|").contains(type))
        return {type == '+' ? Reply::Type::Status : (type == '-' ? Reply::Type::Error : Reply::Type::String), text};
    Replies elements;
    while (std::ssize(elements) < valuesWithin(type, std::clamp<qint64>(number, 0, INT_MAX)) && !head.isEmpty())
        elements.push_back(takeValue(head));
    return type == '|' && !elements.empty() ? elements.back() : Reply::array(std::move(elements));
}

} // namespace

bool ReplyFramer::consume(QByteArrayView& bytes)
{
    constexpr qsizetype longestCountLine = 24;
    if (!isWithinReply()) {
        m_missingValues = 1;
        m_head.resize(0);
    }
    const QByteArrayView all = bytes;
    while (isWithinReply() && !bytes.isEmpty()) {
        if (m_missingBytes > 0) {
            m_missingBytes -= takeFront(bytes, m_missingBytes).size();
            m_missingValues -= m_missingBytes == 0 ? 1 : 0;
            continue;
        }
        const qsizetype lineEnd = bytes.indexOf('\n');
        QByteArrayView part = takeFront(bytes, lineEnd < 0 ? bytes.size() : lineEnd + 1);
        m_line.append(takeFront(part, longestCountLine - m_line.size()));
        if (lineEnd >= 0)
            takeLine();
    }
    m_head.append(all.first(std::min(all.size() - bytes.size(), mostHeadBytes - m_head.size())));
    return !isWithinReply();
}

void ReplyFramer::takeLine()
{
    const char type = m_line.front();
    const qint64 number = std::strtoll(m_line.constData() + 1, nullptr, 10);
    m_line.resize(0);
    if (startsString(type) && number >= 0)
        m_missingBytes = number + 2;
    else
        m_missingValues += valuesWithin(type, number) - 1;
}

Reply replyInHead(QByteArrayView head)
{
    return takeValue(head);
}

} // namespace lab::programs
