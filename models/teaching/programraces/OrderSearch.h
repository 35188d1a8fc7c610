#pragma once

#include "models/patternkit/descriptor/Race.h"
#include "models/programs/run/Footprint.h"

#include <deque>
#include <map>

namespace lab::racing {

/// A turn that could be taken now.
struct TurnOption {
    Turn turn;
    programs::Footprint footprint;
    QByteArray name; ///< The names of its commands, which must be the same whenever the same turns have led here.
};

/// Decides which orders of a race are run, those with few switches between clients first. It starts no program: the
/// caller runs each order from the start, and says at each point which turns are possible.
///
/// To run one order of each class of equivalent ones, it uses source sets and sleep sets (Abdulla, Aronis, Jonsson and
/// Sagonas, "Optimal dynamic partial order reduction", 2014). After an order, it looks for two steps that conflict and
/// could have come the other way round, and plans an order in which they do. A turn is asleep where all that it could
/// lead to is covered from an earlier branch. The whole tree is kept, so that the branches can be run in any sequence.
/// Footprints are only compared within one order, so a key may have another random name in each.
class OrderSearch {
public:
    enum class Reduction { None, EquivalentOrders };

    /// A client whose steps were not those of an earlier order with the same turns.
    struct Divergence {
        int client = 0;
        QByteArray earlier; ///< The names of the commands that it sent then. They are empty if it sent none.
        QByteArray now;
    };

    explicit OrderSearch(Reduction reduction);

    bool hasPlannedOrders() const { return !m_planned.empty(); }
    /// Returns how many different beginnings of orders are kept, which is a measure of the memory in use.
    size_t size() const { return m_nodes.size(); }

    /// Begins the next of the planned orders.
    void beginOrder();
    /// Plans the present order again, as it was broken off. It is the next to begin.
    void replanOrder();
    /// Returns the turn to take. It returns nothing if there is no option, or if the order is redundant.
    std::optional<Turn> choose(const std::vector<TurnOption>& options);
    /// Returns whether the present order was given up, as it could only end like one that is run anyway.
    bool isRedundant() const { return m_isRedundant; }
    /// Returns how the present order has left the path that was planned for it, if it has.
    const std::optional<Divergence>& divergence() const { return m_divergence; }

private:
    /// For each client, and for the expiry, how many of the order's turns there are up to the last of its own that
    /// must come before a given turn.
    using VectorClock = std::array<size_t, 4>;

    /// A beginning of orders.
    struct Node {
        Node* parent = nullptr;
        Turn turn; ///< The last turn, which leads here from the parent.
        int switches = 0;
        VectorClock clock{};
        std::vector<std::pair<Turn, QByteArray>> options; ///< The turns that are possible here, with their names.
        std::vector<Turn> asleep;
        std::vector<Turn> branches; ///< The turns that are taken from here, or are planned to be.
    };

    struct TakenTurn {
        Node* before = nullptr;
        TurnOption option;
        VectorClock clock{};
    };

    Node& addBranch(Node& node, Turn turn);
    /// Plans an order for each of a client's turns at `node` that is neither a branch there nor asleep.
    void plan(Node& node, size_t actor);
    bool followsPath(const std::vector<TurnOption>& options);
    void take(const std::vector<TurnOption>& options, Node& next, bool isNew);
    /// Plans an order in which the last turn comes before the one at `earlier`, unless one is planned.
    void planReversal(size_t earlier);

    Reduction m_reduction;
    std::deque<Node> m_nodes;
    std::multimap<int, Node*> m_planned; ///< The nodes that no order has reached yet, by their switches.

    Node* m_node = nullptr;
    std::vector<Node*> m_path; ///< The nodes that the present order has yet to pass, the next one last.
    std::vector<TakenTurn> m_taken;
    bool m_isRedundant = false;
    std::optional<Divergence> m_divergence;
};

} // namespace lab::racing
