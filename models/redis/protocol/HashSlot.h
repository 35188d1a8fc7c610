#pragma once

#include <QByteArrayList>

#include <vector>

namespace lab {

constexpr int slotCount = 16384;

/// Returns the part of a key that decides its slot: what is between its first braces, or else all of it.
QByteArrayView hashedPartOf(const QByteArray& key);
int slotOf(const QByteArray& key);
bool shareSlot(const QByteArrayList& keys);
/// Returns the keys in groups that share a slot, each in the order given.
std::vector<QByteArrayList> bySlot(const QByteArrayList& keys);

} // namespace lab
