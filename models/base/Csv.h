#pragma once

#include <QStringList>

#include <vector>

namespace lab {

/// For a spreadsheet: UTF-8 with a byte-order mark. Every cell stays text, so one that would be taken for a formula, a
/// number or a date starts with an apostrophe.
QByteArray toCsv(const std::vector<QStringList>& rows);

/// UTF-8 with no control character but tabs and line feeds, and no byte-order mark at its start.
bool isPlainText(const QByteArray& bytes);

/// One cell as toCsv() writes it, for any bytes. What is not plain text is spelt `'\xff`, and nothing at all `'`.
QByteArray toCsvCell(const QByteArray& bytes);
/// The inverse, for a cell whose quotes are gone. An apostrophe that guards nothing stays.
QByteArray fromCsvCell(const QByteArray& cell);

} // namespace lab
