#pragma once

#include "models/patternkit/descriptor/Pattern.h"

namespace lab {

/// In the sidebar's order.
const std::vector<Pattern>& patterns();

/// Refuses an unknown name and suggests the nearest one.
const Pattern& patternNamed(const QByteArray& name);
/// Whether one of the pattern's templates fits the key. One that any name fits also needs to know the `type`.
bool draws(const Pattern& pattern, const Settings& settings, const QByteArray& key, KeyType type = KeyType::None);
/// Whether the layout stores it as the lessons do, under whatever names. Only then is there demo data and traffic.
bool isTextbook(const Pattern& pattern, const Settings& settings);

/// The names of the panes that draw no pattern.
constexpr const char* overviewPane = "overview";
constexpr const char* doctorPane = "doctor";
constexpr const char* keysPane = "keys";
constexpr const char* consolePane = "console";
constexpr const char* racesPane = "races";

struct Tool {
    QByteArray name;
    QString title;
};

/// In the sidebar's order.
std::vector<Tool> tools();

/// Tells this registry which patterns and tools there are. The functions are called again for each language.
/// registerFeatures() calls it once, before any other function of this file is used.
void registerPanes(std::vector<Pattern> (*makePatterns)(), std::vector<Tool> (*makeTools)());

/// The patterns, and then the tools.
QByteArrayList paneNames();
/// Refuses an unknown name and suggests the nearest one.
QByteArray paneNamed(const QByteArray& name);

Settings defaultSettings();

} // namespace lab
