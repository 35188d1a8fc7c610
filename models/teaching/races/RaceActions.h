#pragma once

#include "models/teaching/races/OrderExplorer.h"
#include "models/teaching/races/OwnRace.h"

namespace lab::racing {

// The actions in this file run on throwaway servers. None touches the open server.

constexpr Effects ownServer{.bulk = true, .usesScratchServer = true};

/// Returns the races of all patterns, the simplest first.
std::vector<Race> allRaces();
/// Returns a race by its name. It refuses an unknown name and suggests the nearest one.
Race raceNamed(const QByteArray& name);

/// Parses an order such as `A,B,crashA,expiry`.
Order parseOrder(const QByteArray& text, size_t clients);
QByteArray formatOrder(const Order& order);

QJsonValue toJson(const PlayedOrder& played);
QJsonValue toJson(const Exploration& exploration);

/// The arguments that pick a built-in race.
struct RaceArguments {
    QByteArray name;
    Recipe recipe = Recipe::Naive;
    qint64 clients = 2;

    Signature& declare(Signature& signature, const char* action, const QString& help)
    {
        return signature.declare(action, help, ownServer)
            .required("name", name)
            .optional("recipe", recipe)
            .optional("clients", clients);
    }
    RaceSetup raceSetup() const;
};

struct RaceSummary {
    QByteArray name;
    QString title;
    LAB_RESULT_FIELDS(name, title)
};

struct ListRaces {
    void describe(Signature& signature) { signature.reads("race.list", Tr::tr("Lists the built-in races.")); }
    OneField<std::vector<RaceSummary>> run() const;
};

struct ExploreRace {
    RaceArguments race;

    void describe(Signature& signature)
    {
        race.declare(signature, "race.explore",
                     Tr::tr("Runs every order of a race's steps, and counts those that break its promise."));
    }
    QString title() const { return Tr::tr("Try every order"); }
    Exploration run(Scope& scope) const;
};

struct PlayRace {
    RaceArguments race;
    QByteArray order;

    void describe(Signature& signature)
    {
        race.declare(signature, "race.play", Tr::tr("Runs one order of a race, such as A,B,crashA,expiry,B."))
            .required("order", order);
    }
    QString title() const { return Tr::tr("Play one order"); }
    PlayedOrder run(Scope& scope) const;
};

/// Declares the parameters of a race whose clients are lists of lines.
inline Signature& declareRace(Signature& signature, OwnRace& race)
{
    return signature.anyNumber("setup", race.setup)
        .oneOrMore("a", race.lanes[0])
        .oneOrMore("b", race.lanes[1])
        .anyNumber("c", race.lanes[2])
        .oneOrMore("goal", race.goal)
        .optional("hazard", race.hazard);
}

struct ExploreCustomRace {
    OwnRace race;

    void describe(Signature& signature)
    {
        signature.declare(
            "race.custom",
            Tr::tr("Runs every order of clients whose steps you give, and counts those that miss the goal."),
            ownServer);
        declareRace(signature, race);
    }
    QString title() const { return Tr::tr("Try every order"); }
    Exploration run(Scope& scope) const;
};

} // namespace lab::racing
