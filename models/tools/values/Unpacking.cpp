#include "models/tools/values/Unpacking.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"
#include "models/tools/values/JsonTokens.h"
#include "models/tools/values/Limits.h"

#include <QDateTime>
#include <QScopeGuard>
#include <QtEndian>

#include <msgpack/null_visitor.hpp>
#include <msgpack/unpack.hpp>
#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <charconv>

namespace lab::values {
namespace {

/// Writes as the parser goes, so that no count in the data decides an allocation.
class PackWriter : public msgpack::null_visitor {
public:
    const QByteArray& text() const { return m_text; }

    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): msgpack calls its visitor through a template.
    bool visit_nil() { return write("null"); }
    bool visit_boolean(bool value) { return write(value ? "true" : "false"); }
    bool visit_positive_integer(uint64_t value) { return write(QByteArray::number(static_cast<quint64>(value))); }
    bool visit_negative_integer(int64_t value) { return write(QByteArray::number(static_cast<qint64>(value))); }
    bool visit_float32(float value) { return writeReal(value); }
    bool visit_float64(double value) { return writeReal(value); }
    bool visit_str(const char* data, uint32_t size) { return writeFolded(toQuoted({data, size}).toUtf8()); }
    bool visit_bin(const char* data, uint32_t size)
    {
        return writeFolded("bin(" + QByteArray(data, size).toHex() + ')');
    }
    bool visit_ext(const char* data, uint32_t size)
    {
        const QByteArray body(data + 1, size - 1);
        const int type = static_cast<qint8>(data[0]); // NOLINT(bugprone-signed-char-misuse): the type has a sign
        if (const QDateTime time = type == -1 ? timestamp(body) : QDateTime(); time.isValid())
            return write("time(" + time.toString(Qt::ISODateWithMs).toLatin1() + ')');
        return writeFolded("ext(" + QByteArray::number(type) + ", " + body.toHex() + ')');
    }

    bool start_array(uint32_t /*count*/) { return open('['); }
    bool start_array_item() { return startItem(); }
    bool end_array() { return close(']'); }
    bool start_map(uint32_t /*count*/) { return open('{'); }
    bool start_map_key() { return startItem(); }
    bool start_map_value() { return write(": "); }
    bool end_map() { return close('}'); }
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)

private:
    static QDateTime timestamp(const QByteArray& body)
    {
        constexpr int secondsBits = 34;
        if (body.size() == 4)
            return QDateTime::fromSecsSinceEpoch(qFromBigEndian<quint32>(body.constData()), Qt::UTC);
        if (body.size() != 8)
            return {};
        const auto both = qFromBigEndian<quint64>(body.constData());
        const quint64 ms = (both & ((1ULL << secondsBits) - 1)) * 1000 + (both >> secondsBits) / 1'000'000;
        return QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(ms), Qt::UTC);
    }

    bool write(const QByteArray& piece)
    {
        m_text += piece;
        return true;
    }

    template <class Real>
    bool writeReal(Real value)
    {
        std::array<char, 32> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
        return write({digits.data(), end - digits.data()});
    }

    bool writeFolded(const QByteArray& piece)
    {
        qsizetype lineStart = 0;
        for (qsizetype position = 0; position < piece.size(); ++position) {
            if (position - lineStart >= mostLineBytes && (static_cast<uchar>(piece[position]) & 0xc0) != 0x80) {
                m_text += "\\\n";
                lineStart = position;
            }
            m_text += piece[position];
        }
        return true;
    }

    bool open(char bracket)
    {
        requireShallow(++m_depth);
        m_text += bracket;
        m_isEmpty = true;
        return true;
    }

    bool startItem()
    {
        if (!std::exchange(m_isEmpty, false))
            m_text += ',';
        startLine(m_text, m_depth);
        return true;
    }

    bool close(char bracket)
    {
        --m_depth;
        if (!std::exchange(m_isEmpty, false))
            startLine(m_text, m_depth);
        m_text += bracket;
        return true;
    }

    QByteArray m_text;
    int m_depth = 0;
    bool m_isEmpty = false;
};

} // namespace

bool looksCompressed(const QByteArray& bytes)
{
    return bytes.startsWith("\x1f\x8b") || bytes.startsWith("\x78\x01") || bytes.startsWith("\x78\x9c")
           || bytes.startsWith("\x78\xda");
}

QByteArray decompress(const QByteArray& bytes)
{
    constexpr int eitherHeader = 32;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
        refuse(Tr::tr("There is not enough memory to unpack this."));
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());

    QByteArray unpacked;
    QByteArray piece(partBytes, Qt::Uninitialized);
    for (int status = Z_OK; status != Z_STREAM_END || stream.avail_in > 0;) {
        if (status == Z_STREAM_END)
            inflateReset(&stream); // gzip data may be several members in a row
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            refuse(looksCompressed(bytes) ? Tr::tr("This gzip data is damaged or cut short.")
                                          : Tr::tr("This is not gzip."));
        unpacked.append(piece.constData(), piece.size() - stream.avail_out);
        if (unpacked.size() > mostUnpackedBytes)
            refuse(Tr::tr("This unpacks to more than %1 MB, which is the limit.").arg(mostUnpackedBytes >> 20));
    }
    return unpacked;
}

bool looksLikeMessagePack(const QByteArray& bytes)
{
    const uchar first = bytes.isEmpty() ? 0 : static_cast<uchar>(bytes.front());
    return bytes.size() > 1 && ((first >= 0x80 && first <= 0x9f) || (first >= 0xdc && first <= 0xdf));
}

QString layOutMessagePack(const QByteArray& bytes)
{
    PackWriter writer;
    size_t end = 0;
    if (!msgpack::parse(bytes.constData(), static_cast<size_t>(bytes.size()), end, writer))
        refuse(Tr::tr("This is not MessagePack, or it is cut short."));
    if (end != static_cast<size_t>(bytes.size()))
        refuse(Tr::tr("This is not MessagePack: more follows the value that ends at byte %1.").arg(end));
    return QString::fromUtf8(writer.text());
}

} // namespace lab::values
