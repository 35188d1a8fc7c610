#pragma once

#include <QByteArray>
#include <QString>

/// JSON is never parsed into numbers and strings, so every digit, every escape and the order stay.
namespace lab::values {

/// Returns the JSON indented, with one value on each line. It refuses what is not JSON.
QString layOutJson(const QByteArray& stored);

/// Returns `stored` with the changes that were made to its laid-out text. All else stays byte for byte, and new tokens
/// are spaced as similar ones are in `stored`. It refuses an `edited` that is not JSON.
QByteArray applyJsonEdit(const QByteArray& stored, const QString& edited);

} // namespace lab::values
