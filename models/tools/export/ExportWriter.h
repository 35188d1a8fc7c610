#pragma once

#include "models/base/Files.h"
#include "models/tools/export/ExportLine.h"

namespace lab::files {

constexpr qint64 exportFormat = 1;
/// In bytes.
constexpr qint64 longestExportLine = 64'000'000;

/// Writes an export. An older file stays whole until finish() has succeeded.
class ExportWriter {
public:
    explicit ExportWriter(const QString& path);

    void add(const KeyPart& part);
    /// Completes the file, and returns the number of keys in it.
    qint64 finish();

private:
    void writeHeld();

    NewFile m_file;
    std::optional<ExportLine> m_held; ///< The last line, held back until it is known whether its key goes on.
    qint64 m_keys = 0;
};

} // namespace lab::files
