#pragma once

#include "models/patterns/geo/Operations.h"

/// The reads behind the picture. Each counts before it fetches, so its cost is bounded whatever the set's size.
namespace lab::geo {

constexpr qint64 mostPlacesDrawn = 500;
/// The pane runs no search whose cells hold more places than this, as Redis would measure each of them.
constexpr qint64 mostPlacesMeasured = 2000;

struct Place {
    QByteArray member;
    qint64 score = 0;
    Position position;

    QByteArray identity() const { return member; }
    bool operator==(const Place&) const = default;
};

struct CountedCell {
    Cell cell;
    qint64 places = 0;
    qint64 before = 0; ///< How many members have lower scores. Only a CircleSearch has it.
};

/// How large a set is, and roughly where.
struct Outline {
    qint64 total = 0;
    std::vector<Position> samples;
};

/// What is in an area.
struct Terrain {
    std::vector<CountedCell> cells;
    std::vector<Place> places; ///< In the order of their scores. It is empty if the area is crowded.
    bool isCrowded = false;
};

struct CircleSearch {
    Circle circle;
    qint64 total = 0; ///< The size of the whole set.
    std::vector<CountedCell> cells;
    qint64 measured = 0; ///< The number of places in the cells.
    std::vector<Neighbour> found;

    bool isCrowded() const { return measured > mostPlacesMeasured; }
};

Command countCommand(const QByteArray& key, const Cell& cell);
Outline readOutline(Context& context, const QByteArray& key);
Terrain readTerrain(Context& context, const QByteArray& key, const Area& area);
CircleSearch readCircle(Context& context, const QByteArray& key, const Circle& circle);

} // namespace lab::geo
