#pragma once

#include "models/base/Language.h"
#include "models/patternkit/descriptor/Pattern.h"
#include "models/server/OpenServer.h"
#include "models/teaching/lessons/Lesson.h"
#include "widgets/theme/Theme.h"

#include <QSize>

namespace lab {

/// What the program does: open the window, run one of its subcommands, or print the help or the version.
enum class Mode { Window, Screenshot, Run, Actions, Check, Help, Version };

/// One name=value of --set or --show.
struct Assignment {
    QByteArray name;
    QByteArray value;
};

/// What the command line asks for.
struct Options {
    Mode mode = Mode::Window;
    QString file; ///< The file that the subcommand reads or writes.
    ServerChoice server;
    std::vector<Assignment> settings; ///< From --set.
    QByteArray pane;
    std::optional<LessonSource> lesson;
    std::vector<Assignment> shown; ///< From --show: what to select on the page.
    std::optional<Scheme> scheme;
    std::optional<QSize> size;
    std::optional<Language> language;
    bool presents = false; ///< Whether to start in presentation mode.
    bool pasted = false;   ///< Whether the script is read like pasted text.
    bool json = false;
    bool keepGoing = false;

    /// Returns `base` with the settings of --set applied.
    Settings settingsOver(Settings base) const;
};

/// Parses the arguments after the program's name, and refuses wrong usage.
Options parseOptions(const QByteArrayList& arguments);
/// Returns the language that --lang names, if any. It never refuses, so that parseOptions() can report wrong usage in
/// that language.
std::optional<Language> languageAmong(const QByteArrayList& arguments);

QString helpText();

} // namespace lab
