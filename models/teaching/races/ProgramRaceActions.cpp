#include "models/teaching/races/ProgramRaceActions.h"

#include "models/teaching/programraces/ProgramExplorer.h"

#include <QFile>

namespace lab::racing {

namespace {

Exploration exploreSaved(const OwnRace& race, Context& context)
{
    return OrderExplorer(race.raceSetup(), context.redis.cancellation()).explore(context.progress);
}

Exploration exploreSaved(const ProgramRace& race, Context& context)
{
    return ProgramExplorer(race, context.redis.cancellation()).explore([&](const Exploration& soFar) {
        context.progress(std::ssize(soFar.orders), Exploration::mostOrders);
        return true;
    });
}

/// Returns the steps of an order, a line each.
QString listingOf(const PlayedOrder& played)
{
    QString text;
    for (const QJsonValue step : toJson(played)["steps"].toArray()) {
        const QString reply = step["reply"].toString();
        text += "\n  " + step["turn"].toString() + ": " + step["command"].toString()
                + (reply.isEmpty() ? QString() : " → " + reply);
    }
    return text;
}

} // namespace

ProgramRace ProgramRaceOptions::raceOf(const OwnRace& typed) const
{
    ProgramRace race{typed.setup, {}, typed.goal, typed.hazard, all, timeout};
    for (const QByteArrayList& lane : typed.lanes) {
        if (lane.size() > 1)
            refuse(Tr::tr("In a race of programs, each client is one command line."));
        if (!lane.isEmpty())
            race.programs.push_back(how.launchOf(lane.first()));
    }
    return race;
}

Exploration RacePrograms::run(Context& context) const
{
    OwnRace typed = race;
    typed.lanes = {QByteArrayList{a}, QByteArrayList{b}, c ? QByteArrayList{*c} : QByteArrayList()};
    return exploreSaved(options.raceOf(typed), context);
}

void SaveRace::run() const
{
    saveRace(ofPrograms ? SavedRace(options.raceOf(race)) : SavedRace(race), QFile::decodeName(file));
}

Exploration CheckRace::run(Context& context) const
{
    Exploration exploration =
        std::visit([&](const auto& race) { return exploreSaved(race, context); }, loadRace(QFile::decodeName(file)));
    if (exploration.example) {
        refuse(Tr::tr("%1 of %2 orders fail. In the first: %3")
                   .arg(grouped(exploration.violations()), grouped(std::ssize(exploration.orders)),
                        exploration.example->result.text + listingOf(*exploration.example)));
    }
    if (!exploration.complete) {
        refuse(Tr::tr("None of %1 orders fails, but not all could be tried. %2")
                   .arg(grouped(std::ssize(exploration.orders)), exploration.reason)
                   .trimmed());
    }
    return exploration;
}

} // namespace lab::racing
