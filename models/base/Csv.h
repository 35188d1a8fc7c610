#pragma once

#include <QStringList>

#include <vector>

namespace lab {

/// Returns the rows for a spreadsheet, in UTF-8 with a byte-order mark. Every cell stays text, so one that would be
/// taken for a formula, a number or a date starts with an apostrophe. Only `numberColumn`, which must not hold users'
/// text, is written as it is.
QByteArray toCsv(const std::vector<QStringList>& rows, qsizetype numberColumn = -1);

/// Returns whether the bytes are UTF-8 with no byte-order mark, and no control character but tabs and line feeds.
bool isPlainText(const QByteArray& bytes);

/// Returns any bytes as one cell like those of toCsv(). What is not plain text is spelt `'\xff`, and empty bytes `'`.
QByteArray toCsvCell(const QByteArray& bytes);
/// Reverses toCsvCell(), for a cell whose quotes have been removed. An apostrophe that is no such escape is kept.
QByteArray fromCsvCell(const QByteArray& cell);

} // namespace lab
