#pragma once

#include "models/redis/protocol/Command.h"

namespace lab {

/// The keys that decide where a command goes in a cluster. For a command that it does not know, it guesses the first
/// argument: a wrong guess costs one redirection.
QByteArrayList keysOf(const Command& command);

bool shareSlot(const QByteArrayList& keys);
/// The keys in groups that share a slot, each in the order given.
std::vector<QByteArrayList> bySlot(const QByteArrayList& keys);

} // namespace lab
