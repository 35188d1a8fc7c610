#pragma once

#include <QString>

namespace lab {

/// Writes a line to standard output as UTF-8, and flushes it.
void printLine(const QString& line);
void printLine(const QByteArray& line);
void printError(const QString& line);

/// Prints all registered actions, for people or as one JSON object a line.
void printActions(bool json);

} // namespace lab
