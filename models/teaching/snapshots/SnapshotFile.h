#pragma once

#include "models/teaching/snapshots/Snapshot.h"

namespace lab {

/// A snapshot as JSON, less its nodes: `format`, `keys` (each `name`, `payload`, `msLeft`), `sqlite`, and the `sha256`
/// of those two. Bytes are in base64.

constexpr int snapshotFormat = 1;

void writeSnapshot(const QString& path, const Snapshot& snapshot);
/// Refuses a file that is damaged or of a newer format.
Snapshot readSnapshot(const QString& path);

} // namespace lab
