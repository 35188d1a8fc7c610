#include "models/teaching/races/RaceActions.h"

#include "models/base/Bytes.h"
#include "models/base/Suggestion.h"

namespace lab::racing {

namespace {

QByteArray wordFor(Turn turn)
{
    if (turn.kind == Turn::Kind::Expiry)
        return "expiry";
    return (turn.kind == Turn::Kind::Crash ? "crash" : "") + letterOf(turn.client).toLatin1();
}

QJsonArray stepsOf(const PlayedOrder& played)
{
    QJsonArray steps;
    for (const PlayedTurn& taken : played.turns) {
        QStringList commands;
        QStringList replies;
        for (const TraceEntry& entry : taken.sent) {
            commands << entry.command.toShortLine();
            if (!entry.reply.isEmpty())
                replies << entry.reply;
        }
        QJsonObject step{{"turn", lab::toJson(wordFor(taken.turn))},
                         {"command", commands.join("; ")},
                         {"reply", replies.join("; ")}};
        if (!taken.note.isEmpty())
            step["note"] = taken.note;
        steps << step;
    }
    return steps;
}

} // namespace

Order parseOrder(const QByteArray& text, size_t clients)
{
    Order possible{{Turn::Kind::Expiry}};
    for (int client = 0; client < static_cast<int>(clients); ++client)
        possible.insert(possible.end(), {{Turn::Kind::Step, client}, {Turn::Kind::Crash, client}});
    const QByteArrayList words = formatOrder(possible).split(',');
    Order order;
    for (const QByteArray& word : text.split(','))
        order.push_back(possible[static_cast<size_t>(parseChoice(word.trimmed(), words))]);
    return order;
}

QByteArray formatOrder(const Order& order)
{
    QByteArrayList words;
    std::transform(order.begin(), order.end(), std::back_inserter(words), wordFor);
    return words.join(',');
}

std::vector<Race> allRaces()
{
    static const QByteArrayList easiestFirst{"lost-update", "code-reuse", "limiter-overshoot"};
    const auto rank = [](const Race& race) { return static_cast<size_t>(easiestFirst.indexOf(race.name)); };
    std::vector<Race> races;
    for (const Pattern& pattern : patterns())
        races.insert(races.end(), pattern.races.begin(), pattern.races.end());
    std::stable_sort(races.begin(), races.end(),
                     [&](const Race& one, const Race& other) { return rank(one) < rank(other); });
    return races;
}

Race raceNamed(const QByteArray& name)
{
    const std::vector<Race> races = allRaces();
    const qsizetype index = namesOf(races).indexOf(name);
    if (index < 0)
        refuseUnknown(Tr::tr("unknown race %1"), name, namesOf(races));
    return races[static_cast<size_t>(index)];
}

OneField<std::vector<RaceSummary>> ListRaces::run() const
{
    std::vector<RaceSummary> races;
    for (const Race& race : allRaces())
        races.push_back({race.name, race.title});
    return {"races", races};
}

QJsonValue toJson(const PlayedOrder& played)
{
    return QJsonObject{{"steps", stepsOf(played)}, {"kept", played.result.kept}, {"story", played.result.text}};
}

QJsonValue toJson(const Exploration& exploration)
{
    const std::optional<PlayedOrder>& example = exploration.example;
    QJsonObject fields{{"orders", qint64{std::ssize(exploration.orders)}},
                       {"violations", exploration.violations()},
                       {"complete", exploration.complete},
                       {"example", example ? stepsOf(*example) : QJsonValue()}};
    if (example && !example->programs.empty()) {
        fields["story"] = example->result.text;
        fields["programs"] = lab::toJson(example->programs);
    }
    if (!exploration.reason.isEmpty())
        fields["reason"] = exploration.reason;
    if (!exploration.coverage.isEmpty())
        fields["coverage"] = exploration.coverage;
    return fields;
}

RaceSetup RaceArguments::raceSetup() const
{
    const Race race = raceNamed(name);
    if (race.mostClients == 2 && clients != 2)
        refuse(Tr::tr("clients: %1 is a race of two").arg(toText(name)));
    requireWithin("clients", clients, 2, race.mostClients);
    return race.raceSetup(recipe, static_cast<int>(clients));
}

Exploration ExploreRace::run(Scope& scope) const
{
    return OrderExplorer(race.raceSetup(), scope.context.redis.cancellation()).explore(scope.context.progress);
}

PlayedOrder PlayRace::run(Scope& scope) const
{
    const RaceSetup raceSetup = race.raceSetup();
    const Order requested = withNameInErrors("order", [&] { return parseOrder(order, raceSetup.participants.size()); });
    return OrderExplorer(raceSetup, scope.context.redis.cancellation()).play(requested);
}

Exploration ExploreCustomRace::run(Scope& scope) const
{
    return OrderExplorer(race.raceSetup(), scope.context.redis.cancellation()).explore(scope.context.progress);
}

} // namespace lab::racing
