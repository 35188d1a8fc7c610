#pragma once

#include <QByteArray>
#include <QHash>
#include <QPointF>

#include <vector>

namespace lab {

/// Places the nodes of a graph: links pull, nodes push each other away, and the movement cools to a stop.
/// Nodes that have come to rest never move again by themselves; only newcomers look for a place.
/// The same graph always gives the same picture.
class ForceLayout {
public:
    struct Node {
        QByteArray identity;
        double radius = 0; ///< the room that it needs
    };
    using Link = std::pair<QByteArray, QByteArray>;

    void setGraph(const std::vector<Node>& nodes, const std::vector<Link>& links);
    /// Lets every node look for a place again.
    void loosen();

    bool isSettled() const { return m_stepsLeft == 0; }
    void step();

    QPointF position(const QByteArray& identity) const { return m_places.value(identity); }
    void place(const QByteArray& identity, QPointF position);

private:
    struct Body {
        Node node;
        QPointF position;
        bool free = false;
        std::vector<size_t> neighbours;
        size_t island = 0; ///< the same for all nodes that links connect
    };

    /// Gives the nodes island by island, the largest first, each breadth first.
    std::vector<size_t> findIslands();
    void seedNewcomers();
    QPointF forceOn(const Body& body, double heat) const;

    std::vector<Body> m_bodies;
    /// Also of nodes that have gone, so that undo brings them back to where they were.
    QHash<QByteArray, QPointF> m_places;
    int m_stepsLeft = 0;
};

} // namespace lab
