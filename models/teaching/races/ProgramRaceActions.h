#pragma once

#include "models/programs/run/ProgramRun.h"
#include "models/teaching/races/RaceActions.h"
#include "models/teaching/races/RaceFile.h"

namespace lab::racing {

/// The effects of an action that starts programs or uses race files, which no lesson or answer may do.
constexpr Effects ownServerAndFiles{.bulk = true, .usesScratchServer = true, .files = true};

/// The arguments that a race of programs has, and a race of typed lines has not.
struct ProgramRaceOptions {
    bool all = false;
    programs::LaunchArguments how;
    qint64 timeout = ProgramRace::usualTimeout;

    Signature& declare(Signature& signature)
    {
        return how.declare(signature.optional("all", all)).optional("timeout", timeout);
    }
    /// Returns the race in which each lane of `typed` is one command line.
    ProgramRace raceOf(const OwnRace& typed) const;
};

struct RacePrograms {
    OwnRace race;
    QByteArray a;
    QByteArray b;
    std::optional<QByteArray> c;
    ProgramRaceOptions options;

    void describe(Signature& signature)
    {
        options.declare(signature
                            .declare("race.programs",
                                     Tr::tr("Runs programs in every order of their Redis commands, and counts the "
                                            "orders that miss the goal."),
                                     ownServerAndFiles)
                            .anyNumber("setup", race.setup)
                            .required("a", a)
                            .required("b", b)
                            .optional("c", c)
                            .oneOrMore("goal", race.goal)
                            .optional("hazard", race.hazard));
    }
    QString title() const { return Tr::tr("Try every order"); }
    Exploration run(Context& context) const;
};

struct SaveRace {
    QByteArray file;
    OwnRace race;
    bool ofPrograms = false;
    ProgramRaceOptions options;

    void describe(Signature& signature)
    {
        signature
            .declare("race.save", Tr::tr("Writes a race of typed lines or of programs to a file."), {.files = true})
            .required("file", file);
        options.declare(declareRace(signature, race).optional("programs", ofPrograms));
    }
    QString title() const { return Tr::tr("Save the race"); }
    void run() const;
};

struct CheckRace {
    QByteArray file;

    void describe(Signature& signature)
    {
        signature
            .declare("race.check", Tr::tr("Runs a saved race, and fails unless every order keeps its promise."),
                     ownServerAndFiles)
            .required("file", file);
    }
    QString title() const { return Tr::tr("Check the race"); }
    Exploration run(Context& context) const;
};

} // namespace lab::racing
