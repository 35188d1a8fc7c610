#pragma once

#include "models/actions/ResultFields.h"
#include "models/base/ValueSyntax.h"

#include <optional>

/// Users' own programs: the port through which they reach a sandbox, and how they are started and watched.
namespace lab::programs {

enum class Network {
    Own,  ///< The program has a network of its own, in which 127.0.0.1:6379 is the lab and nothing else answers.
    Host, ///< It has this computer's network, and finds the lab only through its environment.
};

struct SourceFile {
    QByteArray name; ///< A name without a folder.
    QByteArray text;

    bool operator==(const SourceFile&) const = default;
};

/// A program to start, and how.
struct Launch {
    QByteArray command; ///< A line for /bin/sh.
    QString folder;     ///< The folder in which it starts, or empty for the current one.
    Network network = Network::Own;
    /// Set for somebody else's program, which is then confined: it starts in a folder with a copy of this file, sees
    /// only the system's programs beside that, and has limits on memory and processes. `folder` and `network` are
    /// ignored.
    std::optional<SourceFile> confinedWith;

    /// Returns the launch of a file in `folder`, or else in its own, with the interpreter that its name calls for.
    static Launch ofFile(const QString& path, const QString& folder = {});
    /// Returns the confined launch of a source file. It refuses one in a language that it does not know.
    static Launch confined(const SourceFile& source);

    /// Returns a short name for the commands panel.
    QString title() const;
    bool operator==(const Launch&) const = default;
};

/// How a program ended.
struct ProgramEnd {
    std::optional<qint64> status; ///< Its exit status, or nothing if it was stopped.
    QByteArray output;            ///< What it wrote to its standard output and error.
    /// What the lab has to add, such as a limit that stopped it or a package that it lacks.
    std::optional<QString> problem;
    LAB_RESULT_FIELDS(status, output, problem)

    bool succeeded() const { return status == 0; }
    /// Returns a sentence such as "It ended with status 1: KeyError: 'id'".
    QString summary() const;
};

} // namespace lab::programs

template <>
struct lab::ValueSyntax<lab::programs::Network> : lab::ChoiceSyntax<lab::programs::Network> {
    static constexpr const char* hint = "own|host";
};
