#pragma once

#include "models/teaching/races/OwnRace.h"
#include "models/teaching/races/OrderExplorer.h"

namespace lab::racing {

/// None of these touches the current server.

/// The patterns' races: the simplest first.
std::vector<Race> allRaces();
/// Refuses an unknown name and suggests the nearest one.
Race raceNamed(const QByteArray& name);

/// From `A,B,crashA,expiry`.
Order parseOrder(const QByteArray& text, size_t clients);
QByteArray formatOrder(const Order& order);

struct RaceList {
    std::vector<Race> races;
};

QJsonValue toJson(const RaceList& list);
QJsonValue toJson(const PlayedOrder& played);
QJsonValue toJson(const Exploration& exploration);

/// The arguments that pick a built-in race.
struct Choice {
    QByteArray name;
    Recipe recipe = Recipe::Naive;
    qint64 clients = 2;

    Signature& declare(Signature& signature, const char* action, const QString& help);
    RaceSetup raceSetup() const;
};

struct List {
    void describe(Signature& signature);
    RaceList run(Scope& /*scope*/) const { return {allRaces()}; }
};

struct Explore {
    Choice race;

    void describe(Signature& signature);
    QString title() const { return Tr::tr("Try every order"); }
    Exploration run(Scope& scope) const;
};

struct Play {
    Choice race;
    QByteArray order;

    void describe(Signature& signature);
    QString title() const { return Tr::tr("Play one order"); }
    PlayedOrder run(Scope& scope) const;
};

struct Custom {
    OwnRace race;
    QByteArray hazard = "none";

    void describe(Signature& signature);
    QString title() const { return Tr::tr("Try every order"); }
    Exploration run(Scope& scope) const;
};

} // namespace lab::racing
