#pragma once

#include <QByteArrayList>
#include <QByteArrayView>

namespace lab {

/// As SCAN's MATCH decides it.
bool matchesGlob(QByteArrayView glob, QByteArrayView key);
bool matchesAnyGlob(const QByteArrayList& globs, QByteArrayView key);

/// What every key that matches the glob starts with.
QByteArray literalPrefixOf(QByteArrayView glob);

} // namespace lab
