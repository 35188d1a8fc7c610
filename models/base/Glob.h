#pragma once

#include <QByteArrayList>
#include <QByteArrayView>

namespace lab {

/// Returns whether the key matches the glob, by the rules of SCAN's MATCH.
bool matchesGlob(QByteArrayView glob, QByteArrayView key);
bool matchesAnyGlob(const QByteArrayList& globs, QByteArrayView key);

/// Returns what every key that matches the glob starts with.
QByteArray literalPrefixOf(QByteArrayView glob);

} // namespace lab
