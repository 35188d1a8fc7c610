#pragma once

#include <QString>

namespace lab {

/// As UTF-8, and at once.
void printLine(const QString& line);
void printLine(const QByteArray& line);
void printError(const QString& line);

/// The catalogue, for people or as one JSON object a line.
void printActions(bool json);

} // namespace lab
