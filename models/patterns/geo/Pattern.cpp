#include "models/patterns/geo/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/geo/Actions.h"

#include <cmath>

namespace lab::geo {
namespace {

constexpr Position cityCentre{2.35, 48.86};

/// Returns a random position that is up to so many degrees away each way, with five decimals.
Position scattered(Position from, double east, double north, QRandomGenerator& random)
{
    const auto shifted = [&](double degrees, double most) {
        return std::round((degrees + most * (2 * random.generateDouble() - 1)) * 1e5) / 1e5;
    };
    return onTheMap({shifted(from.lon, east), shifted(from.lat, north)});
}

Batch demo(Scope& scope)
{
    const KeyTemplate keys = Layout(scope.settings).keys;
    QRandomGenerator random(7);
    Batch batch;
    for (const QByteArray& driver : demoNames::people())
        batch.add(addCommand(keys.key("drivers"), driver, scattered(cityCentre, 0.09, 0.024, random)));
    Command scooters("GEOADD", keys.key("scooters"));
    for (int number = 1; number <= 200; ++number) {
        const Position position = scattered(scattered(cityCentre, 0.07, 0.02, random), 0.04, 0.01, random);
        scooters.append(addCommand({}, "s" + QByteArray::number(number), position).words().mid(2));
    }
    // These islands of Fiji lie on both sides of the date line.
    return batch.add(scooters).add("GEOADD", keys.key("islands"), "179.42", "-17.32", "koro", "179.3", "-18.02", "gau",
                                   "178.79", "-17.68", "ovalau", "179.97", "-16.87", "taveuni", "-179.77", "-16.77",
                                   "qamea", "-178.95", "-17.24", "vanua-balavu", "-179.32", "-17.75", "cicia",
                                   "-178.79", "-18.21", "lakeba", "179.88", "-18.6", "moala", "179.41", "-17.8",
                                   "nairai", "-179.53", "-17.43", "vatu-vara");
}

/// A member moves a few streets on.
Invocation traffic(Scope& scope, const Focus& focus)
{
    QRandomGenerator& random = scope.context.random;
    Client& redis = scope.context.redis;
    const QByteArray name = focus.subject.isEmpty() ? "drivers" : focus.subject;
    const QByteArray key = Layout(scope.settings).keys.key(name);
    const qint64 rank = random.bounded(std::max<qint64>(1, redis.call("ZCARD", key).toInteger()));
    const Reply picked = redis.call("ZRANGE", key, rank, rank, "WITHSCORES");
    const std::optional<Position> from =
        picked[0].isNil() ? std::nullopt : positionOf(Score::fromReply(picked[1].toBytes()).value);
    const Position to = scattered(from.value_or(cityCentre), 0.005, 0.003, random);
    return lab::invoke(
        AddPlace{name, from ? picked[0].toBytes() : demoNames::pick(demoNames::people(), random), {to.lon}, {to.lat}});
}

} // namespace

Pattern pattern()
{
    return {.name = "geo",
            .title = Tr::tr("Places nearby"),
            .purpose = Tr::tr("A position becomes a score, so a search reads only the cells around its circle."),
            .family = Tr::tr("Sorted sets"),
            .type = KeyType::SortedSet,
            .settings = {{"geo.key", "geo:<name>",
                          Setting::Key{.placeholder = "name", .type = KeyType::SortedSet, .mayBeSingle = true},
                          Tr::tr("A sorted set for each map: member → geohash of its position.")}},
            .actions = actionsOf<AddPlace, RemovePlace, FindNear, TakeNearest>(),
            .demo = demo,
            .traffic = traffic,
            .races = races(),
            .showAsOptions = {{KeyType::SortedSet, "geo.key"}},
            .words = {.names = ownWords},
            .recognise = recognise,
            .checks = checks()};
}

} // namespace lab::geo
