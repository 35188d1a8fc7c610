#pragma once

#include "models/redis/transfer/KeyPart.h"

#include <QJsonObject>

namespace lab::files {

/// A KeyPart at its place among those of its key. Only the first line tells the expiry and a stream's state.
struct ExportLine {
    KeyPart part;
    qint64 number = 1;
    bool more = false; ///< whether the key goes on in the next line

    /// With the members in a fixed order, and no line ending.
    QByteArray toJson() const;
    /// Refuses all that is wrong within the one line.
    static ExportLine fromJson(const QJsonObject& object);
};

} // namespace lab::files
