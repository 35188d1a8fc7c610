#pragma once

#include "models/redis/transfer/KeyPart.h"

#include <QJsonObject>

namespace lab::files {

/// One line of an export, which holds one part of a key. Only a key's first line has its expiry and stream state.
struct ExportLine {
    KeyPart part;
    qint64 number = 1; ///< Which of its key's parts this is, from 1.
    bool more = false; ///< Whether the key goes on in the next line.

    /// Returns the line with its JSON members in a fixed order, and without a line ending.
    QByteArray toJson() const;
    /// Parses a line, and refuses every mistake that can be seen without the other lines.
    static ExportLine fromJson(const QJsonObject& object);
};

} // namespace lab::files
