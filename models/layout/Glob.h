#pragma once

#include <QByteArrayView>

namespace lab {

/// As SCAN's MATCH decides it.
bool matchesGlob(QByteArrayView glob, QByteArrayView key);

} // namespace lab
