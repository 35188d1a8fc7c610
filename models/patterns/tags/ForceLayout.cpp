#include "models/patterns/tags/ForceLayout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lab {
namespace {

constexpr int stepsToRest = 120;
constexpr double hopLength = 48;
constexpr double clearance = 5;
/// A spring of n hops is fully relaxed by one step while the strength is above n².
constexpr double firstStrength = 100;
constexpr double lastStrength = 0.01;

double lengthOf(QPointF vector)
{
    return std::max(0.01, std::sqrt(QPointF::dotProduct(vector, vector)));
}

} // namespace

void ForceLayout::setGraph(const std::vector<Node>& nodes, const std::vector<Link>& links)
{
    QHash<QByteArray, bool> wasFree;
    for (const Body& body : m_bodies)
        wasFree.insert(body.node.identity, body.free);
    constexpr qsizetype mostRemembered = 2000;
    if (m_places.size() > mostRemembered)
        m_places.removeIf([&](decltype(m_places)::iterator place) { return !wasFree.contains(place.key()); });

    m_bodies.clear();
    QHash<QByteArray, size_t> numbers;
    for (const Node& node : nodes) {
        numbers.insert(node.identity, m_bodies.size());
        m_bodies.push_back(
            {node, position(node.identity), !m_places.contains(node.identity) || wasFree.value(node.identity)});
    }
    for (const Link& link : links) {
        if (numbers.contains(link.first) && numbers.contains(link.second)) {
            m_bodies[numbers[link.first]].neighbours.push_back(numbers[link.second]);
            m_bodies[numbers[link.second]].neighbours.push_back(numbers[link.first]);
        }
    }
    start();
}

void ForceLayout::loosen()
{
    m_places.clear();
    for (Body& body : m_bodies)
        body.free = true;
    start();
}

ForceLayout::Island ForceLayout::explore(size_t start, std::vector<int>& hops) const
{
    hops.assign(m_bodies.size(), 0);
    Island island{start};
    for (size_t next = 0; next < island.size(); ++next) {
        for (const size_t neighbour : m_bodies[island[next]].neighbours) {
            if (hops[neighbour] == 0 && neighbour != start) {
                hops[neighbour] = hops[island[next]] + 1;
                island.push_back(neighbour);
            }
        }
    }
    return island;
}

void ForceLayout::start()
{
    const auto isFree = [](const Body& body) { return body.free; };
    m_springs.clear();
    m_islands.clear();
    if (std::none_of(m_bodies.begin(), m_bodies.end(), isFree)) {
        m_stepsLeft = 0;
        return;
    }
    m_allFree = std::all_of(m_bodies.begin(), m_bodies.end(), isFree);
    std::vector<int> hops;
    for (size_t first = 0; first < m_bodies.size(); ++first) {
        const Island island = explore(first, hops);
        if (*std::min_element(island.begin(), island.end()) == first)
            m_islands.push_back(island);
        for (size_t second = first + 1; second < m_bodies.size(); ++second) {
            // When all is laid out anew, the islands get shelves of their own.
            if ((m_bodies[first].free || m_bodies[second].free) && (hops[second] > 0 || !m_allFree))
                m_springs.push_back({first, second, hops[second]});
        }
    }
    std::stable_sort(m_islands.begin(), m_islands.end(),
                     [](const Island& a, const Island& b) { return a.size() > b.size(); });
    if (m_places.isEmpty())
        m_random.seed(1);
    for (const Island& island : m_islands) {
        for (const size_t index : island)
            seed(m_bodies[index]);
    }
}

/// A newcomer starts beside a neighbour that has a place, or else to the right of everything.
void ForceLayout::seed(Body& body)
{
    if (m_places.contains(body.node.identity))
        return;
    QPointF beside;
    for (const Body& other : m_bodies) {
        if (m_places.contains(other.node.identity))
            beside.rx() = std::max(beside.x(), other.position.x() + hopLength);
    }
    for (const size_t neighbour : body.neighbours)
        beside = m_places.value(m_bodies[neighbour].node.identity, beside);
    const double angle = 2 * std::numbers::pi * m_random.generateDouble();
    body.position = beside + QPointF(std::cos(angle), std::sin(angle)) * hopLength / 2;
    m_places.insert(body.node.identity, body.position);
    m_stepsLeft = stepsToRest;
}

void ForceLayout::step()
{
    if (isSettled())
        return;
    const double progress = 1 - static_cast<double>(--m_stepsLeft) / stepsToRest;
    // The last steps only push nodes apart, as the springs of a crowd would keep them overlapping.
    const double strength = progress > 0.85 ? 0 : firstStrength * std::pow(lastStrength / firstStrength, progress);
    std::shuffle(m_springs.begin(), m_springs.end(), m_random);
    // At first nodes may pass through each other, to untangle the links.
    for (const Spring& spring : m_springs)
        relax(spring, strength, progress > 0.5);
    if (m_allFree)
        packIslands();
    for (Body& body : m_bodies) {
        m_places[body.node.identity] = body.position;
        body.free = body.free && !isSettled();
    }
}

void ForceLayout::relax(const Spring& spring, double strength, bool keepApart)
{
    Body& first = m_bodies[spring.first];
    Body& second = m_bodies[spring.second];
    const QPointF between = second.position - first.position;
    const double room = first.node.radius + second.node.radius;
    double shortening = 0; // This is a share of the distance.
    if (keepApart && lengthOf(between) < room + clearance) {
        shortening = 1 - (room + clearance) / lengthOf(between);
    } else if (spring.hops > 0) {
        const double wanted = spring.hops * hopLength + 0.7 * room;
        shortening = std::min(1.0, strength / (spring.hops * spring.hops)) * (1 - wanted / lengthOf(between));
    }
    const QPointF move = between * shortening / (first.free && second.free ? 2 : 1);
    if (first.free)
        first.position += move;
    if (second.free)
        second.position -= move;
}

/// Turns an island so that its longest extent runs from left to right.
void ForceLayout::rotateToHorizontal(const Island& island)
{
    const QPointF centre = boundsOf(island).center();
    double spread = 0;
    double slant = 0;
    for (const size_t index : island) {
        const QPointF offset = m_bodies[index].position - centre;
        spread += offset.x() * offset.x() - offset.y() * offset.y();
        slant += 2 * offset.x() * offset.y();
    }
    const double angle = -std::atan2(slant, spread) / 2;
    for (const size_t index : island) {
        const QPointF offset = m_bodies[index].position - centre;
        m_bodies[index].position = offset * std::cos(angle) + QPointF(-offset.y(), offset.x()) * std::sin(angle);
    }
}

QRectF ForceLayout::boundsOf(const Island& island) const
{
    QRectF bounds;
    for (const size_t index : island) {
        const double reach = m_bodies[index].node.radius + clearance;
        bounds |= QRectF(m_bodies[index].position - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    }
    return bounds;
}

/// Stands the islands side by side in rows, the largest first.
void ForceLayout::packIslands()
{
    double area = 0;
    for (const Island& island : m_islands) {
        if (m_stepsLeft > stepsToRest / 2)
            rotateToHorizontal(island);
        area += boundsOf(island).width() * boundsOf(island).height();
    }
    const double shelfWidth = std::max(std::sqrt(2.2 * area), 1.5 * boundsOf(m_islands.front()).width());
    QRectF shelf;
    for (const Island& island : m_islands) {
        QRectF bounds = boundsOf(island);
        const QPointF from = bounds.topLeft();
        if (shelf.isNull() || shelf.right() + bounds.width() > shelfWidth) {
            bounds.moveTo(0, shelf.bottom());
            shelf = bounds;
        } else {
            bounds.moveTo(shelf.right(), shelf.top() + std::max(0.0, shelf.height() - bounds.height()) / 2);
            shelf |= bounds;
        }
        for (const size_t index : island)
            m_bodies[index].position += bounds.topLeft() - from;
    }
}

void ForceLayout::place(const QByteArray& identity, QPointF position)
{
    m_places[identity] = position;
    m_allFree = false;
    for (Body& body : m_bodies) {
        if (body.node.identity == identity) {
            body.position = position;
            body.free = false;
        }
    }
}

} // namespace lab
