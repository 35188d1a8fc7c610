#include "models/tools/export/ExportReader.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/tools/export/ExportWriter.h"

#include <QJsonDocument>

namespace lab::files {
namespace {

/// Checks the order and the completeness of an export's lines, which no single line can show.
class Sequence {
public:
    bool hasEnded() const { return m_ended; }

    /// Returns the part in a line, or nothing for the export's first line and its last.
    std::optional<KeyPart> take(const QByteArray& text, qint64 lineNumber)
    {
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(text, &error);
        if (!std::exchange(m_started, true)) {
            checkHeader(document.object(), text);
            return std::nullopt;
        }
        if (m_ended)
            refuse(Tr::tr("the export has ended in an earlier line"));
        if (error.error != QJsonParseError::NoError) {
            refuse(Tr::tr("the line is damaged or cut short: it is not JSON (%1 at byte %2)")
                       .arg(error.errorString(), QString::number(error.offset + 1)));
        }
        if (!document.isObject())
            refuse(Tr::tr("the line is not a JSON object"));
        const QJsonObject object = document.object();
        if (object.contains(u"end")) {
            checkEnd(object);
            return std::nullopt;
        }
        return follow(ExportLine::fromJson(object), lineNumber);
    }

private:
    struct OpenKey {
        KeyPart head;
        qint64 parts = 0;
        qint64 length = 0;
        std::vector<StreamId> ids;
        QByteArrayList groups;
    };

    static void checkHeader(const QJsonObject& header, const QByteArray& text)
    {
        if (text.left(4).contains('\0'))
            refuse(Tr::tr("the file is not in UTF-8, as an export must be"));
        const qint64 format = header[u"format"].toInteger();
        if (header[u"export"] != "keyspace-lab" || format < 1)
            refuse(Tr::tr("this is not the first line of an export from Keyspace Lab, or it is cut short"));
        if (format > exportFormat)
            refuse(Tr::tr("the export has format %1, which needs a newer Keyspace Lab").arg(format));
    }

    void checkEnd(const QJsonObject& end)
    {
        requireNoOpenKey();
        if (end[u"keys"].toInteger(-1) != m_firstLines.size()) {
            refuse(Tr::tr("the file has %1 keys, which is not what this last line counts; if that is meant, put the "
                          "number in \"keys\"")
                       .arg(m_firstLines.size()));
        }
        m_ended = true;
    }

    void requireNoOpenKey() const
    {
        if (m_open)
            refuse(Tr::tr("part %1 of %2 is missing")
                       .arg(QString::number(m_open->parts + 1), toShortText(m_open->head.key)));
    }

    KeyPart follow(ExportLine line, qint64 lineNumber)
    {
        KeyPart& part = line.part;
        if (!m_open || part.key != m_open->head.key || part.type != m_open->head.type
            || line.number != m_open->parts + 1) {
            requireNoOpenKey();
            if (line.number != 1)
                refuse(Tr::tr("part %1 of %2 is missing").arg("1", toShortText(part.key)));
            if (const qint64 earlier = m_firstLines.value(part.key); earlier > 0)
                refuse(Tr::tr("the key %1 is already in line %2").arg(toShortText(part.key), QString::number(earlier)));
            m_firstLines.insert(part.key, lineNumber);
            m_open = OpenKey{part.sibling()};
        }
        ++m_open->parts;
        part.expiresAt = m_open->head.expiresAt;
        part.stream = m_open->head.stream;
        constexpr qint64 longestString = 512LL * 1024 * 1024;
        if (m_open->length += part.text.size(); m_open->length > longestString)
            refuse(Tr::tr("%1 is longer than the 512 MB that a string can hold").arg(toShortText(part.key)));
        for (const StreamEntry& entry : part.entries)
            checkEntry(entry.id);
        if (part.group)
            checkGroup(*part.group);
        if (!line.more)
            m_open.reset();
        return std::move(part);
    }

    void checkEntry(const StreamId& id)
    {
        const StreamId before = m_open->ids.empty() ? StreamId() : m_open->ids.back();
        if (!m_open->groups.isEmpty())
            refuse(Tr::tr("a stream's entries must come before its groups"));
        if (id <= before)
            refuse(Tr::tr("the stream id %1 is not greater than %2").arg(toText(idText(id)), toText(idText(before))));
        if (id > m_open->head.stream->lastId)
            refuse(Tr::tr("the stream id %1 is past \"lastId\"").arg(toText(idText(id))));
        m_open->ids.push_back(id);
    }

    void checkGroup(const ConsumerGroup& group)
    {
        if (m_open->groups.isEmpty() || m_open->groups.last() != group.name) {
            if (m_open->groups.contains(group.name))
                refuse(Tr::tr("%1 comes twice").arg(toShortText(group.name)));
            m_open->groups << group.name;
        }
        for (const PendingEntry& entry : group.pending) {
            if (!std::binary_search(m_open->ids.begin(), m_open->ids.end(), entry.id))
                refuse(Tr::tr("the pending entry %1 is not in the stream").arg(toText(idText(entry.id))));
        }
    }

    bool m_started = false;
    bool m_ended = false;
    QHash<QByteArray, qint64> m_firstLines;
    std::optional<OpenKey> m_open;
};

} // namespace

ExportReader::ExportReader(const QString& path) : m_file(path)
{
    openToRead(m_file);
}

void ExportReader::read(const KeyPartSink& take, const Progress& progress)
{
    m_file.seek(0);
    m_buffer = m_file.read(3);
    m_position = m_buffer == "\xef\xbb\xbf" ? 3 : 0;
    m_afterCarriageReturn = false;
    m_lineNumber = 0;
    const qint64 total = size();
    Sequence sequence;
    for (bool more = true; more;) {
        std::optional<KeyPart> part;
        try {
            const std::optional<QByteArray> line = nextLine();
            more = line.has_value();
            if (!more && !sequence.hasEnded())
                refuse(Tr::tr("the file is cut short: the line that ends an export is missing"));
            if (more && !line->trimmed().isEmpty())
                part = sequence.take(*line, m_lineNumber);
        } catch (const Failure& failure) {
            refuse(Tr::tr("%1, line %2: %3").arg(m_file.fileName(), QString::number(m_lineNumber), failure.message()));
        }
        progress(m_file.pos(), total);
        if (part)
            take(*part);
    }
}

std::optional<QByteArray> ExportReader::nextLine()
{
    constexpr qint64 block = 64LL * 1024;
    ++m_lineNumber;
    QByteArray line;
    while (line.size() <= longestExportLine) {
        if (m_position == m_buffer.size()) {
            m_buffer = m_file.read(block);
            m_position = 0;
        }
        if (m_buffer.isEmpty())
            return line.isEmpty() ? std::nullopt : std::optional(line);
        if (std::exchange(m_afterCarriageReturn, false) && m_buffer[m_position] == '\n') {
            ++m_position;
            continue;
        }
        const char* start = m_buffer.constData() + m_position;
        const char* end = std::find_if(start, m_buffer.cend(), [](char byte) { return byte == '\n' || byte == '\r'; });
        line.append(start, end - start);
        m_position += end - start;
        if (end != m_buffer.cend() && line.size() <= longestExportLine) {
            m_afterCarriageReturn = *end == '\r';
            ++m_position;
            return line;
        }
    }
    refuse(Tr::tr("the line is longer than %1").arg(sizeText(longestExportLine)));
}

} // namespace lab::files
