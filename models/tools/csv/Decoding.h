#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

namespace lab::files {

struct DecodedText {
    QByteArray encoding;
    QByteArray text; ///< UTF-8 with no byte-order mark, and with line feeds as its line ends.
};

/// Decodes by the byte-order mark, or else by `encoding`, which is any name that iconv knows, or else as UTF-8. It
/// never tries another encoding: what does not fit is refused.
DecodedText decodeTable(const QByteArray& bytes, const std::optional<QByteArray>& encoding);

struct Encoding {
    QByteArray name;
    QString usedFor;
};

/// Returns the encodings in which spreadsheets save tables.
std::vector<Encoding> usualEncodings();

struct EncodingSample {
    Encoding encoding;
    QString text; ///< The first cells that differ between encodings, as this one reads them.
};

/// Returns a sample of the text in each usual encoding in which it is valid, for the user to choose from. There are
/// none if decodeTable() needs no `encoding` for these bytes, or if none would help.
std::vector<EncodingSample> encodingSamples(const QByteArray& bytes);

[[noreturn]] void refuseLine(qint64 line, const QString& reason);

} // namespace lab::files
