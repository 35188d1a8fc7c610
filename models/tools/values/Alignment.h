#pragma once

#include <QByteArrayList>

#include <optional>
#include <vector>

namespace lab::values {

/// For each item of a changed sequence, its index before the change, or nothing if it is new.
using Origins = std::vector<std::optional<size_t>>;

/// Matches as many items as can be, in order. Past 2,000 differences it matches only the unchanged start and end.
Origins align(const QByteArrayList& before, const QByteArrayList& after);

} // namespace lab::values
