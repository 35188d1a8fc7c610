#include "models/patterns/geo/Reading.h"

#include <QSet>

namespace lab::geo {
namespace {

/// Returns the places in replies of members and scores. A member that moved between two replies is listed once.
std::vector<Place> placesIn(const Replies& replies)
{
    std::vector<Place> places;
    QSet<QByteArray> seen;
    for (const Reply& reply : replies) {
        for (size_t index = 0; index < reply.elements().size(); index += 2) {
            const QByteArray member = reply[index].toBytes();
            const double score = Score::fromReply(reply[index + 1].toBytes()).value;
            if (const std::optional<Position> position = positionOf(score); position && !seen.contains(member))
                places.push_back({member, static_cast<qint64>(score), *position});
            seen << member;
        }
    }
    return places;
}

} // namespace

Command countCommand(const QByteArray& key, const Cell& cell)
{
    return Command("ZCOUNT", key, cell.firstScore(), cell.lastScore());
}

Outline readOutline(Context& context, const QByteArray& key)
{
    constexpr qint64 sampleCount = 32;
    Outline outline{context.redis.call("ZCARD", key).toInteger()};
    Commands reads;
    if (outline.total <= mostPlacesDrawn) {
        reads.emplace_back("ZRANGE", key, 0, mostPlacesDrawn - 1, "WITHSCORES");
    } else {
        for (qint64 sample = 0; sample < sampleCount; ++sample) {
            const qint64 rank = (outline.total - 1) * sample / (sampleCount - 1);
            reads.emplace_back("ZRANGE", key, rank, rank, "WITHSCORES");
        }
    }
    for (const Place& place : placesIn(context.redis.pipeline(reads)))
        outline.samples.push_back(place.position);
    return outline;
}

Terrain readTerrain(Context& context, const QByteArray& key, const Area& area)
{
    constexpr qint64 mostCells = 160;
    const std::vector<Cell> cells = cellsCovering(area, mostCells);
    Commands counts;
    for (const Cell& cell : cells)
        counts.push_back(countCommand(key, cell));

    Terrain terrain;
    Commands reads;
    qint64 inSight = 0;
    for (const Reply& count : context.redis.pipeline(counts)) {
        const Cell& cell = cells[terrain.cells.size()];
        terrain.cells.push_back({cell, count.toInteger()});
        inSight += count.toInteger();
        if (count.toBool())
            reads.emplace_back("ZRANGEBYSCORE", key, cell.firstScore(), cell.lastScore(), "WITHSCORES", "LIMIT", 0,
                               mostPlacesDrawn);
    }
    terrain.isCrowded = inSight > mostPlacesDrawn;
    if (!terrain.isCrowded && !reads.empty())
        terrain.places = placesIn(context.redis.pipeline(reads));
    return terrain;
}

CircleSearch readCircle(Context& context, const QByteArray& key, const Circle& circle)
{
    const std::vector<Cell> cells = cellsSearched(circle);
    Commands counts;
    for (const Cell& cell : cells) {
        counts.push_back(countCommand(key, cell));
        counts.emplace_back("ZCOUNT", key, "-inf", cell.firstScore() - 1);
    }
    counts.emplace_back("ZCARD", key);
    const Replies replies = context.redis.pipeline(counts);

    CircleSearch result{circle, replies.back().toInteger()};
    for (size_t index = 0; index < cells.size(); ++index) {
        result.cells.push_back({cells[index], replies[2 * index].toInteger(), replies[2 * index + 1].toInteger()});
        result.measured += result.cells.back().places;
    }
    if (!result.isCrowded())
        result.found = search(context, key, circle);
    return result;
}

} // namespace lab::geo
