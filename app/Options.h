#pragma once

#include "models/patterns/Pattern.h"
#include "models/server/Server.h"
#include "widgets/theme/Theme.h"

#include <QSize>

namespace lab {

enum class Mode { Window, Screenshot, Run, Actions, Help, Version };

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
    const Pattern* pane = nullptr;
    std::vector<Assignment> shown;
    std::optional<Scheme> scheme;
    std::optional<QSize> size;
    bool json = false;
    bool keepGoing = false;

    /// `base` with those of --set.
    Settings settingsOver(Settings base) const;
};

/// Takes the arguments after the program's name, and refuses wrong usage.
Options parseOptions(const QByteArrayList& arguments);

QString helpText();

} // namespace lab
