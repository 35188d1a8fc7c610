#include "models/teaching/programraces/OrderSearch.h"

namespace lab::racing {

namespace {

constexpr size_t expiryActor = 3;

/// Returns who takes a turn: a client, or the expiry, which is like a fourth client with a single step.
size_t actorOf(Turn turn)
{
    return turn.kind == Turn::Kind::Expiry ? expiryActor : static_cast<size_t>(turn.client);
}

bool isAmong(Turn turn, const std::vector<Turn>& turns)
{
    return std::find(turns.begin(), turns.end(), turn) != turns.end();
}

/// Returns whether two turns cannot be swapped. An order has only one crash, so one rules out the other.
bool areDependent(const TurnOption& one, const TurnOption& other)
{
    return actorOf(one.turn) == actorOf(other.turn) || one.footprint.conflictsWith(other.footprint)
           || (one.turn.kind == Turn::Kind::Crash && other.turn.kind == Turn::Kind::Crash);
}

/// Returns the turn that makes no switch if there is one, and else the first. A step comes before a crash.
std::optional<Turn> preferredTurn(const std::vector<TurnOption>& options, const std::vector<Turn>& asleep, Turn last)
{
    std::optional<Turn> preferred;
    const auto rank = [&](Turn turn) { return std::pair(turn.kind, actorOf(turn) != actorOf(last)); };
    for (const TurnOption& option : options) {
        if (!isAmong(option.turn, asleep) && (!preferred || rank(option.turn) < rank(*preferred)))
            preferred = option.turn;
    }
    return preferred;
}

} // namespace

OrderSearch::OrderSearch(Reduction reduction) : m_reduction(reduction)
{
    m_planned.emplace(0, &m_nodes.emplace_back());
}

void OrderSearch::beginOrder()
{
    m_path.clear();
    for (m_node = m_planned.extract(m_planned.begin()).mapped(); m_node->parent != nullptr; m_node = m_node->parent)
        m_path.push_back(m_node);
    m_taken.clear();
    m_isRedundant = false;
    m_divergence.reset();
}

void OrderSearch::replanOrder()
{
    m_planned.emplace(-1, m_path.empty() ? m_node : m_path.front());
}

std::optional<Turn> OrderSearch::choose(const std::vector<TurnOption>& options)
{
    if (m_divergence || (!m_path.empty() && !followsPath(options)))
        return preferredTurn(options, {}, {});
    if (!m_path.empty()) {
        Node& next = *m_path.back();
        m_path.pop_back();
        take(options, next, m_path.empty());
        return next.turn;
    }

    Node& node = *m_node;
    for (const TurnOption& option : options)
        node.options.emplace_back(option.turn, option.name);
    const std::optional<Turn> turn = preferredTurn(options, node.asleep, node.turn);
    m_isRedundant = !turn && !options.empty();
    if (!turn)
        return std::nullopt;
    Node& next = addBranch(node, *turn);
    for (size_t actor = 0; actor <= expiryActor; ++actor) {
        if (actor == actorOf(*turn) || m_reduction == Reduction::None)
            plan(node, actor);
    }
    take(options, next, true);
    return turn;
}

bool OrderSearch::followsPath(const std::vector<TurnOption>& options)
{
    for (int client = 0; client < static_cast<int>(expiryActor) && !m_divergence; ++client) {
        const Turn step{Turn::Kind::Step, client};
        Divergence found{client};
        for (const auto& [turn, name] : m_node->options)
            found.earlier += turn == step ? name : QByteArray();
        for (const TurnOption& option : options)
            found.now += option.turn == step ? option.name : QByteArray();
        if (found.now != found.earlier)
            m_divergence = found;
    }
    return !m_divergence;
}

OrderSearch::Node& OrderSearch::addBranch(Node& node, Turn turn)
{
    const bool switches = node.parent != nullptr && actorOf(turn) != actorOf(node.turn);
    node.branches.push_back(turn);
    return m_nodes.emplace_back(Node{&node, turn, node.switches + (switches ? 1 : 0)});
}

void OrderSearch::plan(Node& node, size_t actor)
{
    for (const auto& [turn, name] : node.options) {
        if (actorOf(turn) == actor && !isAmong(turn, node.branches) && !isAmong(turn, node.asleep)) {
            Node& next = addBranch(node, turn);
            m_planned.emplace(next.switches, &next);
        }
    }
}

void OrderSearch::take(const std::vector<TurnOption>& options, Node& next, bool isNew)
{
    Node& node = *std::exchange(m_node, &next);
    const TurnOption& chosen =
        *std::find_if(options.begin(), options.end(), [&](const TurnOption& each) { return each.turn == next.turn; });
    m_taken.push_back({&node, chosen});
    if (m_reduction == Reduction::None)
        return;

    // Going backwards, a conflicting turn that the clock does not cover yet has nothing that must stand between.
    VectorClock& clock = m_taken.back().clock;
    std::vector<size_t> reversible;
    for (size_t index = m_taken.size() - 1; index-- > 0;) {
        const TakenTurn& earlier = m_taken[index];
        if (clock.at(actorOf(earlier.option.turn)) > index || !areDependent(earlier.option, chosen))
            continue;
        std::transform(clock.begin(), clock.end(), earlier.clock.begin(), clock.begin(),
                       [](size_t own, size_t its) { return std::max(own, its); });
        if (actorOf(earlier.option.turn) != actorOf(chosen.turn))
            reversible.push_back(index);
    }
    clock.at(actorOf(chosen.turn)) = m_taken.size();
    if (!isNew) {
        if (clock != next.clock) // It has sent the same command, but for keys that make a difference.
            m_divergence = {chosen.turn.client, chosen.name, chosen.name};
        return;
    }

    next.clock = clock;
    const std::vector<Turn> earlierBranches(node.branches.begin(),
                                            std::find(node.branches.begin(), node.branches.end(), chosen.turn));
    for (const TurnOption& other : options) {
        if ((isAmong(other.turn, node.asleep) || isAmong(other.turn, earlierBranches)) && !areDependent(other, chosen))
            next.asleep.push_back(other.turn);
    }
    for (const size_t earlier : reversible)
        planReversal(earlier);
}

void OrderSearch::planReversal(size_t earlier)
{
    // The reversed order goes on with the later turns that do not depend on the earlier one, and then with the last.
    // It can start with any of these turns that depends on no other of them.
    const size_t earlierActor = actorOf(m_taken[earlier].option.turn);
    std::map<size_t, size_t> firstTurnOf;
    std::vector<size_t> starters;
    for (size_t index = earlier + 1; index < m_taken.size(); ++index) {
        const TakenTurn& later = m_taken[index];
        const size_t actor = actorOf(later.option.turn);
        if ((later.clock.at(earlierActor) > earlier && index + 1 < m_taken.size()) || firstTurnOf.contains(actor))
            continue;
        if (std::none_of(firstTurnOf.begin(), firstTurnOf.end(),
                         [&](const auto& first) { return later.clock.at(first.first) > first.second; }))
            starters.push_back(actor);
        firstTurnOf[actor] = index;
    }

    Node& node = *m_taken[earlier].before;
    const auto hasTurnOf = [](size_t actor, const std::vector<Turn>& turns) {
        return std::any_of(turns.begin(), turns.end(), [actor](Turn turn) { return actorOf(turn) == actor; });
    };
    std::erase_if(starters, [&](size_t actor) {
        return std::none_of(node.options.begin(), node.options.end(),
                            [actor](const auto& option) { return actorOf(option.first) == actor; });
    });
    const auto covered = std::find_if(starters.begin(), starters.end(), [&](size_t actor) {
        return hasTurnOf(actor, node.branches) || hasTurnOf(actor, node.asleep);
    });
    if (!starters.empty()) {
        plan(node, covered != starters.end() ? *covered : starters.back());
        return;
    }
    // The client was waiting for another there, and any turn might have let it go on.
    for (size_t actor = 0; actor <= expiryActor; ++actor)
        plan(node, actor);
}

} // namespace lab::racing
