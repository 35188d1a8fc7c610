#pragma once

#include "models/patterns/Pattern.h"

namespace lab {

/// In the sidebar's order.
const std::vector<Pattern>& patterns();

/// Refuses an unknown name and suggests the nearest one.
const Pattern& patternNamed(const QByteArray& name);
/// Whether one of the pattern's templates fits the key.
bool draws(const Pattern& pattern, const Settings& settings, const QByteArray& key);

/// The names of the panes that draw no pattern.
constexpr const char* keysPane = "keys";
constexpr const char* consolePane = "console";
constexpr const char* racesPane = "races";

struct Tool {
    QByteArray name;
    QString title;
};

/// In the sidebar's order.
std::vector<Tool> tools();

/// The patterns, and then the tools.
QByteArrayList paneNames();
/// Refuses an unknown name and suggests the nearest one.
QByteArray paneNamed(const QByteArray& name);

Settings defaultSettings();

} // namespace lab
