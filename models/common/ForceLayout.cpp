#include "models/common/ForceLayout.h"

#include <cmath>
#include <numbers>

namespace lab {
namespace {

constexpr int stepsToRest = 400;
constexpr double springLength = 26; ///< between the rims of two nodes
constexpr double stiffness = 0.2;
constexpr double repulsion = 5200;
/// Stronger up and down, as windows are wider than high.
constexpr QPointF gravity{0.022, 0.075};

/// By the golden angle: evenly spread, and the same every time.
QPointF direction(size_t index)
{
    const double angle = static_cast<double>(index) * 2 * std::numbers::pi / (std::numbers::phi * std::numbers::phi);
    return {std::cos(angle), std::sin(angle)};
}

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
    seedNewcomers();
}

void ForceLayout::loosen()
{
    m_places.clear();
    for (Body& body : m_bodies)
        body.free = true;
    seedNewcomers();
}

std::vector<size_t> ForceLayout::findIslands()
{
    std::vector<std::vector<size_t>> islands;
    std::vector<bool> reached(m_bodies.size());
    for (size_t start = 0; start < m_bodies.size(); ++start) {
        if (reached[start])
            continue;
        reached[start] = true;
        std::vector<size_t>& island = islands.emplace_back(1, start);
        for (size_t next = 0; next < island.size(); ++next) {
            m_bodies[island[next]].island = start;
            for (const size_t neighbour : m_bodies[island[next]].neighbours) {
                if (!reached[neighbour])
                    island.push_back(neighbour);
                reached[neighbour] = true;
            }
        }
    }
    std::stable_sort(islands.begin(), islands.end(), [](const auto& a, const auto& b) { return a.size() > b.size(); });
    std::vector<size_t> order;
    for (const std::vector<size_t>& island : islands)
        order.insert(order.end(), island.begin(), island.end());
    return order;
}

/// A newcomer starts beside its neighbours. One that has none with a place starts outside of all that have one.
void ForceLayout::seedNewcomers()
{
    size_t placed = 0;
    size_t islands = 0;
    for (const size_t index : findIslands()) {
        Body& body = m_bodies[index];
        ++placed;
        if (m_places.contains(body.node.identity))
            continue;
        QPointF sum;
        int count = 0;
        for (const size_t neighbour : body.neighbours) {
            if (m_places.contains(m_bodies[neighbour].node.identity)) {
                sum += m_bodies[neighbour].position;
                ++count;
            }
        }
        const double outside = 90 * std::sqrt(static_cast<double>(placed - 1));
        body.position = count > 0 ? sum / count + direction(placed) * springLength
                                  : direction(std::max<size_t>(islands, 1) - 1) * outside;
        islands += count > 0 ? 0 : 1;
        m_places.insert(body.node.identity, body.position);
        m_stepsLeft = stepsToRest;
    }
}

void ForceLayout::step()
{
    if (isSettled())
        return;
    const double left = static_cast<double>(m_stepsLeft--) / stepsToRest;
    const double heat = left * left;
    for (Body& body : m_bodies) {
        if (!body.free)
            continue;
        const QPointF force = forceOn(body, heat);
        body.position += force * std::min(1.0, (0.3 + 60 * heat) / lengthOf(force));
        m_places[body.node.identity] = body.position;
        body.free = !isSettled();
    }
}

QPointF ForceLayout::forceOn(const Body& body, double heat) const
{
    QPointF force(-body.position.x() * gravity.x(), -body.position.y() * gravity.y());
    for (const size_t neighbour : body.neighbours) {
        const Body& other = m_bodies[neighbour];
        const QPointF towards = other.position - body.position;
        const double distance = lengthOf(towards);
        force += towards / distance * (distance - springLength - body.node.radius - other.node.radius) * stiffness;
    }
    for (const Body& other : m_bodies) {
        const QPointF away = body.position - other.position;
        const double distance = lengthOf(away);
        // While it is hot, nodes may pass through each other to untangle the links.
        const double gap = body.island == other.island ? 6 : 24;
        const double overlap = std::max(0.0, body.node.radius + other.node.radius + gap - distance) * (1 - heat);
        force += away / distance * (repulsion / (distance * (distance / 4 + 40)) + overlap);
    }
    return force;
}

void ForceLayout::place(const QByteArray& identity, QPointF position)
{
    m_places[identity] = position;
    for (Body& body : m_bodies) {
        if (body.node.identity == identity) {
            body.position = position;
            body.free = false;
        }
    }
}

} // namespace lab
