#pragma once

#include "models/base/Language.h"
#include "models/teaching/lessons/Lesson.h"
#include "models/patternkit/descriptor/Pattern.h"
#include "models/server/OpenServer.h"
#include "widgets/theme/Theme.h"

#include <QSize>

namespace lab {

enum class Mode { Window, Screenshot, Run, Actions, Check, Help, Version };

struct Assignment {
    QByteArray name;
    QByteArray value;
};

/// What the command line asks for.
struct Options {
    Mode mode = Mode::Window;
    QString file;
    ServerChoice server;
    std::vector<Assignment> settings;
    QByteArray pane;
    std::optional<LessonSource> lesson;
    std::vector<Assignment> shown;
    std::optional<Scheme> scheme;
    std::optional<QSize> size;
    std::optional<Language> language;
    bool presents = false;
    bool pasted = false;
    bool json = false;
    bool keepGoing = false;

    /// `base` with those of --set.
    Settings settingsOver(Settings base) const;
};

/// Takes the arguments after the program's name, and refuses wrong usage.
Options parseOptions(const QByteArrayList& arguments);
/// That of --lang, if it names one. It never refuses, so that the complaints of parseOptions() can be in that language.
std::optional<Language> languageAmong(const QByteArrayList& arguments);

QString helpText();

} // namespace lab
