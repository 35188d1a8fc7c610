#include "models/programs/port/RequestParser.h"

#include "models/base/Failure.h"
#include "models/base/SplitWords.h"

#include <charconv>

namespace lab::programs {

namespace {

/// Reads a line such as `*3` or `$5`. The program reads the message, so it has Redis's words in every language.
qint64 lengthIn(QByteArrayView line, char mark, const char* what)
{
    qint64 length = 0;
    if (!line.startsWith(mark) || line.size() < 2
        || std::from_chars(line.begin() + 1, line.end(), length).ptr != line.end() || line.size() > 11
        || length > RequestParser::mostBytes || (length < 0 && mark == '$'))
        refuse(QStringLiteral("invalid %1 length").arg(what));
    return length;
}

} // namespace

void RequestParser::feed(QByteArrayView bytes)
{
    m_buffer.remove(0, std::exchange(m_position, 0));
    m_buffer.append(bytes);
}

std::optional<Command> RequestParser::next()
{
    while (m_missingWords <= 0) {
        const std::optional<QByteArrayView> line = nextLine();
        if (!line)
            return std::nullopt;
        if (line->startsWith('*'))
            m_missingWords = lengthIn(*line, '*', "multibulk");
        else if (QByteArrayList words = splitWords(line->toByteArray()); !words.isEmpty())
            return Command(std::move(words));
    }
    for (; m_missingWords > 0; --m_missingWords) {
        if (!readWord())
            return std::nullopt;
    }
    if (m_position == m_buffer.size()) { // This gives back the memory of a large value.
        m_buffer.clear();
        m_position = 0;
    }
    m_commandBytes = 0;
    return Command(std::exchange(m_words, {}));
}

std::optional<QByteArrayView> RequestParser::nextLine()
{
    constexpr qsizetype longestLine = 65'536;
    const qsizetype end = m_buffer.indexOf('\n', m_position);
    if (end < 0 && m_buffer.size() - m_position > longestLine)
        refuse("too big inline request");
    if (end < 0)
        return std::nullopt;
    const QByteArrayView line(m_buffer.constData() + m_position, end - m_position);
    m_position = end + 1;
    return line.endsWith('\r') ? line.chopped(1) : line;
}

bool RequestParser::readWord()
{
    constexpr qint64 bytesToKeepAWord = 64;
    if (!m_wordBytes) {
        const std::optional<QByteArrayView> line = nextLine();
        if (!line)
            return false;
        m_wordBytes = lengthIn(*line, '$', "bulk");
        m_commandBytes += *m_wordBytes + bytesToKeepAWord;
        if (m_commandBytes > mostBytes)
            refuse("too big request");
    }
    if (m_buffer.size() - m_position < *m_wordBytes + 2)
        return false;
    if (m_words.isEmpty())
        m_words.reserve(std::min<qint64>(m_missingWords, 16));
    m_words.emplace_back(m_buffer.constData() + m_position, *m_wordBytes);
    m_position += *m_wordBytes + 2;
    m_wordBytes.reset();
    return true;
}

} // namespace lab::programs
