#pragma once

#include <QtGlobal>

/// The limits of the value editors, which docs/values.md states.
namespace lab::values {

/// A value that is longer than this is shown partBytes at a time, and cannot be edited.
constexpr qint64 mostWholeBytes = 4LL * 1024 * 1024;
constexpr qint64 partBytes = 32LL * 1024;
/// The most bytes of a value that are kept for a table's cell.
constexpr qint64 mostCellBytes = 16LL * 1024;
/// A hash or a set with more elements than this is shown in the server's order.
constexpr qint64 mostSorted = 5000;

constexpr int mostNesting = 512;
constexpr qint64 mostUnpackedBytes = 32LL * 1024 * 1024;
/// The most bytes of text that JSON or MessagePack is laid out as.
constexpr qint64 mostLaidOutBytes = 64LL * 1024 * 1024;

/// A text editor lays out a whole line at each keystroke, so a line longer than this is folded every foldBytes.
constexpr qsizetype mostLineBytes = 32LL * 1024;
constexpr qsizetype foldBytes = 2048;

} // namespace lab::values
