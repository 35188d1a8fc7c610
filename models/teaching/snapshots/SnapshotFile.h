#pragma once

#include "models/teaching/snapshots/Snapshot.h"

namespace lab {

/// The format of a snapshot's file, which is JSON with `format`, `keys` (each with `name`, `payload` and `msLeft`),
/// `sqlite`, and the `sha256` of those two. Bytes are in base64. The lock servers are left out.

constexpr int snapshotFormat = 1;

void writeSnapshot(const QString& path, const Snapshot& snapshot);
/// Reads a snapshot, and refuses a file that is damaged or of a newer format.
Snapshot readSnapshot(const QString& path);

} // namespace lab
