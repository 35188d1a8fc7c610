#pragma once

#include "models/undo/KeyProbe.h"

/// How the states around each write become one change for each key.
namespace lab {

/// Leaves the two states with the same elements: those that differ.
void keepDifferences(KeyState& before, KeyState& after);

/// What one write did to a key, or nothing if it left the key as it was.
std::optional<KeyChange> changeBetween(const KeyProbe& probe, KeyState before, KeyState after);

/// Adds a later step on the same key to a change. Gives false if no one change can hold both.
bool extendChange(KeyChange& known, const KeyChange& step);

} // namespace lab
