#pragma once

#include "models/undo/KeyProbe.h"

/// These functions turn the states around each write into one change for each key.
namespace lab {

/// Removes from both states the elements that are the same in both.
void keepDifferences(KeyState& before, KeyState& after);

/// Returns what one write did to a key, or nothing if it left the key as it was.
std::optional<KeyChange> changeBetween(const KeyProbe& probe, KeyState before, KeyState after);

/// Adds a later step on the same key to a change. Returns false if no one change can hold both.
bool extendChange(KeyChange& known, const KeyChange& step);

} // namespace lab
