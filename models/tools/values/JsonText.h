#pragma once

#include <QByteArray>
#include <QString>

/// JSON is never parsed into numbers and strings, so every digit, every escape and the order stay.
namespace lab::values {

/// A value a line, indented. Refuses what is not JSON.
QString layOutJson(const QByteArray& stored);

/// `stored` with the changes that were made to its laid-out text. All else stays byte for byte, and what is new is
/// spaced as its like is in `stored`. Refuses an `edited` that is not JSON.
QByteArray applyJsonEdit(const QByteArray& stored, const QString& edited);

} // namespace lab::values
