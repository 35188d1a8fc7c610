#pragma once

#include <QByteArrayList>

namespace lab::test {

/// The names of the parsers that the project has of its own.
QByteArrayList parserNames();

/// Gives a parser any bytes. It may refuse them; this returns false only if what it made of them breaks a promise.
bool survives(const QByteArray& parser, const QByteArray& input);

} // namespace lab::test
