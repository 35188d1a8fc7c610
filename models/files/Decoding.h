#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace lab::files {

struct Decoded {
    QByteArray encoding;
    QByteArray text; ///< UTF-8 with no byte-order mark, each line ending in a line feed
};

/// `encoding` is any name that iconv knows. Without one it tells UTF-8, UTF-16, GB18030 and Windows-1252 apart, and
/// refuses bytes that could be either, or are no text.
Decoded decodeTable(const QByteArray& bytes, const std::optional<QByteArray>& encoding);

[[noreturn]] void refuseLine(qint64 line, const QString& reason);

} // namespace lab::files
