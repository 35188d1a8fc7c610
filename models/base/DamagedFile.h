#pragma once

#include <QString>

#include <optional>

namespace lab {

/// Renames a file to end in `.damaged`, with a number if that name is taken. Gives the new path, unless it fails.
std::optional<QString> setAsideDamaged(const QString& path);

} // namespace lab
