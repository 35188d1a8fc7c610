#pragma once

#include <QByteArray>

namespace lab {

constexpr int slotCount = 16384;

/// The part of a key that decides its slot: what is between its first braces, or else all of it.
QByteArrayView hashedPartOf(const QByteArray& key);
int slotOf(const QByteArray& key);

} // namespace lab
