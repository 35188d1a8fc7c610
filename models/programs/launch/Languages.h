#pragma once

#include <QByteArrayList>
#include <QStringList>

#include <optional>

namespace lab::programs {

/// A language whose files the lab knows how to start. A program in any other is started by a command line.
struct ProgramLanguage {
    QString name;
    QByteArrayList suffixes;
    QByteArray interpreter;
    QByteArray package; ///< The Debian package that has the interpreter.
};

/// Returns the language of a file by its name, or null.
const ProgramLanguage* languageOfFile(const QByteArray& fileName);
/// Returns `*.py` and its like, for each suffix that languageOfFile() knows.
QStringList knownFilePatterns();

/// Returns what to install, if a program's output shows that its interpreter or its Redis library is missing.
std::optional<QString> missingPackageIn(const QByteArray& output);

} // namespace lab::programs
