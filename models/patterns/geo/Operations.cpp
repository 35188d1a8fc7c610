#include "models/patterns/geo/Operations.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"

#include <cmath>

namespace lab::geo {
namespace {

QByteArray digitsOf(double number)
{
    return Score{number}.toBytes();
}

} // namespace

Position checked(Position position)
{
    if (std::abs(position.lon) > 180)
        refuse(Tr::tr("lon: the longitude %1 is not between -180 and 180").arg(toText(digitsOf(position.lon))));
    if (std::abs(position.lat) > mostLatitude)
        refuse(Tr::tr("lat: the latitude %1 is past Redis's limit of 85.05112878 degrees north or south")
                   .arg(toText(digitsOf(position.lat))));
    return onTheMap(position);
}

Circle checked(const Circle& circle)
{
    if (circle.radius < 0 || std::isinf(circle.radius))
        refuse(Tr::tr("radius: %1 is not a distance in metres").arg(toText(digitsOf(circle.radius))));
    return {checked(circle.centre), circle.radius};
}

Command addCommand(const QByteArray& key, const QByteArray& member, Position position)
{
    return Command("GEOADD", key, digitsOf(position.lon), digitsOf(position.lat), member);
}

Command searchCommand(const QByteArray& key, const Circle& circle, std::optional<qint64> count)
{
    Command command("GEOSEARCH", key, "FROMLONLAT", digitsOf(circle.centre.lon), digitsOf(circle.centre.lat),
                    "BYRADIUS", digitsOf(circle.radius), "m", "ASC", "WITHDIST");
    if (count)
        command.append(QByteArrayList{"COUNT", QByteArray::number(*count)});
    return command;
}

bool add(Context& context, const QByteArray& key, const QByteArray& member, Position position)
{
    return context.redis.call(addCommand(key, member, checked(position))).toBool();
}

std::vector<Neighbour> search(Context& context, const QByteArray& key, const Circle& circle,
                              std::optional<qint64> count)
{
    const Reply reply = context.redis.call(searchCommand(key, checked(circle), count));
    std::vector<Neighbour> found;
    for (const Reply& each : reply.elements())
        found.push_back({each[0].toBytes(), each[1].toBytes().toDouble()});
    return found;
}

std::optional<QByteArray> takeSafely(Context& context, const QByteArray& key, const Circle& circle)
{
    while (true) {
        const std::vector<Neighbour> nearest = search(context, key, circle, 1);
        if (nearest.empty())
            return std::nullopt;
        // ZREM answers 1 to only one caller. The others search again.
        if (context.redis.call("ZREM", key, nearest.front().member).toBool())
            return nearest.front().member;
    }
}

std::optional<QByteArray> takeNaively(Context& context, const QByteArray& key, const Circle& circle)
{
    const std::vector<Neighbour> nearest = search(context, key, circle, 1);
    if (nearest.empty())
        return std::nullopt;
    context.redis.call("ZREM", key, nearest.front().member);
    return nearest.front().member;
}

} // namespace lab::geo
