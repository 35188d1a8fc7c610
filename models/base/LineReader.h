#pragma once

#include <QByteArrayList>
#include <QIODevice>

#include <optional>

namespace lab {

/// Reads a script's lines as they arrive. It takes any line ending, a byte-order mark, and UTF-16 with such a mark.
class LineReader {
public:
    explicit LineReader(QIODevice& device) : m_device(device) {}

    std::optional<QByteArray> nextLine();
    QByteArrayList remainingLines();
    /// Returns the number of the line that was read last, counted from 1.
    qint64 lineNumber() const { return m_lineNumber; }

private:
    QIODevice& m_device;
    QByteArrayList m_lines;
    qint64 m_lineNumber = 0;
};

} // namespace lab
