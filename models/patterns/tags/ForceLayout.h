#pragma once

#include <QByteArray>
#include <QHash>
#include <QRandomGenerator>
#include <QRectF>

#include <vector>

namespace lab {

/// Places the nodes of a graph. Every two connected nodes have a spring between them, as long as the path that connects
/// them, and the springs weaken until the movement stops. After that only new nodes move, until loosen() is called. The
/// same graph always gives the same picture.
class ForceLayout {
public:
    struct Node {
        QByteArray identity;
        double radius = 0; ///< The room that the node needs.
    };
    using Link = std::pair<QByteArray, QByteArray>;

    void setGraph(const std::vector<Node>& nodes, const std::vector<Link>& links);
    /// Lets every node move again.
    void loosen();

    bool isSettled() const { return m_stepsLeft == 0; }
    /// Advances the simulation by one iteration.
    void step();

    QPointF position(const QByteArray& identity) const { return m_places.value(identity); }
    void place(const QByteArray& identity, QPointF position);

private:
    struct Body {
        Node node;
        QPointF position;
        bool free = false; ///< Whether the simulation may move it.
        std::vector<size_t> neighbours;
    };
    struct Spring {
        size_t first = 0;
        size_t second = 0;
        int hops = 0; ///< The number of links between the two. If it is 0, the spring only keeps them apart.
    };
    /// A connected component, as indexes into m_bodies in breadth-first order.
    using Island = std::vector<size_t>;

    Island explore(size_t start, std::vector<int>& hops) const;
    void start();
    void seed(Body& body);
    void relax(const Spring& spring, double strength, bool keepApart);
    void rotateToHorizontal(const Island& island);
    QRectF boundsOf(const Island& island) const;
    void packIslands();

    std::vector<Body> m_bodies;
    std::vector<Spring> m_springs;
    std::vector<Island> m_islands;
    /// The position of each node, also of those that have gone, so that undo brings them back to where they were.
    QHash<QByteArray, QPointF> m_places;
    QRandomGenerator m_random;
    bool m_allFree = false;
    int m_stepsLeft = 0;
};

} // namespace lab
