#pragma once

#include "models/base/Progress.h"
#include "models/redis/client/Client.h"
#include "models/redis/transfer/KeyPart.h"

#include <QFile>

namespace lab::files {

/// Reads an export. It keeps the file open, so that a second pass sees the same one.
class ExportReader {
public:
    explicit ExportReader(const QString& path);

    qint64 size() const { return m_file.size(); }
    /// Passes all parts to `take`, from the start, and counts progress in bytes. It refuses, naming the line, whatever
    /// Redis could not take, and a file that is not complete: only if it returns was the whole file sound.
    void read(const KeyPartSink& take, const Progress& progress);

private:
    std::optional<QByteArray> nextLine();

    QFile m_file;
    QByteArray m_buffer;
    qsizetype m_position = 0;
    bool m_afterCarriageReturn = false;
    qint64 m_lineNumber = 0;
};

} // namespace lab::files
