#include "models/patterns/locks/Trials.h"

#include "models/actions/Experiments.h"
#include "models/sandbox/LockServers.h"

#include <atomic>

namespace lab::locks {
namespace {

constexpr qint64 shortTtl = 1500;
constexpr qint64 longTtl = 8000;

/// The exception that stands for a crash. It is thrown in place of a client's next command.
struct ClientCrash {};

/// One run of a trial: it prepares the nodes, and plays the first two rivals, ann and bob.
class TrialRun {
public:
    TrialRun(Scope& scope, const QByteArray& resource, Recipe recipe)
        : m_scope(scope),
          m_nodes(ownNodes(scope)), m_ann{resource, rivals()[0], recipe}, m_bob{resource, rivals()[1], recipe}
    {
        m_layout.keys.key(resource); // This refuses a bad name before any node is touched.
        m_nodes.running(m_layout.nodes);
        setNodes(0, m_layout.nodes, LockServers::State::Up);
        ServerGroup servers = serverGroupOf(m_context, scope);
        clear(m_context, servers, m_layout, resource);
    }

    TrialResult oneHolder()
    {
        std::atomic_int winners = 0;
        runConcurrently(m_context, static_cast<int>(rivals().size()), [&](Context& own, int index) {
            ServerGroup servers = serverGroupOf(own, m_scope);
            if (acquire(own, servers, m_layout, {m_ann.resource, rivals()[index], m_ann.recipe}, longTtl).isWon())
                ++winners;
        });
        return {winners <= 1, Tr::tr("Three clients asked at once, and %1 got the lock.").arg(winners.load())};
    }

    TrialResult crash()
    {
        try {
            const auto holding = m_context.redis.gate().holding(beforeWrite(2, [] { throw ClientCrash(); }));
            take(m_ann, shortTtl);
        } catch (const ClientCrash&) { // Only the naive recipe has a second step to crash before.
        }
        emitForAnn(LockEvent::Kind::Crashed);
        waitForExpiry();
        if (take(m_bob, longTtl).isWon())
            return {true, Tr::tr("ann crashed with the lock. It expired, and bob got it.")};
        return {false, Tr::tr("ann crashed between SETNX and PEXPIRE. The lock never expires, so bob never gets it.")};
    }

    TrialResult minority()
    {
        const qint64 majority = quorumOf(m_layout.nodes, Recipe::Safe);
        setNodes(majority, m_layout.nodes, LockServers::State::Down);
        const Round round = take(m_ann, longTtl);
        return {round.isWon(), Tr::tr("With %1 of %2 nodes down, ann got %3 votes and needed %4.")
                                   .arg(m_layout.nodes - majority)
                                   .arg(m_layout.nodes)
                                   .arg(round.votes())
                                   .arg(round.quorum)};
    }

    TrialResult onlyOwner()
    {
        const Round first = take(m_ann, shortTtl);
        Round second;
        ServerGroup servers = serverGroupOf(m_context, m_scope);
        {
            const auto holding = m_context.redis.gate().holding(beforeWrite(1, [&] { second = overtake(); }));
            release(m_context, servers, m_layout, m_ann, first.token);
        }
        const std::vector<bool> left = holders(servers, m_layout.keys.key(m_bob.resource), second.token);
        if (std::count(left.begin(), left.end(), true) >= second.quorum)
            return {
                true,
                Tr::tr("ann released too late, when the lock was bob's. Her token did not match, so bob keeps it.")};
        return {false, Tr::tr("ann checked her token, stalled, and then deleted the lock that had become bob's.")};
    }

    TrialResult frozenHolder()
    {
        const bool annHasIt = take(m_ann, shortTtl).isWon();
        if (const bool bobHasIt = overtake().isWon(); !annHasIt || !bobHasIt)
            return {true, Tr::tr("The lock did not pass from ann to bob, so nothing clashed.")};
        return {false, Tr::tr("ann froze past her expiry and woke believing in her lock, which is bob's by now. No "
                              "lock can prevent that: "
                              "the resource must refuse a late writer.")};
    }

    TrialResult emptyRestart()
    {
        const qint64 quorum = quorumOf(m_layout.nodes, m_ann.recipe);
        setNodes(quorum, m_layout.nodes, LockServers::State::Down);
        const bool annHasIt = take(m_ann, longTtl).isWon();
        m_context.sleep(std::chrono::milliseconds(shortTtl / 2));
        setNodes(m_layout.nodes - quorum, quorum, LockServers::State::Down);
        setNodes(0, m_layout.nodes, LockServers::State::Up);
        if (const bool bobHasIt = take(m_bob, longTtl).isWon(); !annHasIt || !bobHasIt)
            return {true, Tr::tr("Only one of ann and bob got the lock.")};
        return {false,
                Tr::tr("A node that had voted for ann came back empty and voted for bob, so both hold a valid lock. "
                       "A node must stay down for one ttl.")};
    }

private:
    Round take(const LockRequest& request, qint64 ttl)
    {
        ServerGroup servers = serverGroupOf(m_context, m_scope);
        return acquire(m_context, servers, m_layout, request, ttl);
    }

    /// Freezes ann until her lock has expired and bob has asked for it. Returns bob's round.
    Round overtake()
    {
        emitForAnn(LockEvent::Kind::Frozen);
        waitForExpiry();
        Round round = take(m_bob, longTtl);
        m_context.sleep(std::chrono::milliseconds(shortTtl / 3));
        emitForAnn(LockEvent::Kind::Woke);
        return round;
    }

    void waitForExpiry()
    {
        constexpr qint64 slice = 100;
        for (qint64 waited = 0; waited <= shortTtl; waited += slice) {
            m_context.progress(waited, shortTtl);
            m_context.sleep(std::chrono::milliseconds(slice));
        }
    }

    void setNodes(qint64 first, qint64 end, LockServers::State state)
    {
        for (qint64 index = first; index < end; ++index)
            m_nodes.setState(static_cast<size_t>(index), state);
        m_context.emitEvent(NodesChanged());
    }

    void emitForAnn(LockEvent::Kind kind) { m_context.emitEvent(LockEvent{kind, m_ann, m_context.now()}); }

    Scope& m_scope;
    Context& m_context = m_scope.context;
    Layout m_layout{m_scope.settings};
    LockServers& m_nodes;
    LockRequest m_ann;
    LockRequest m_bob;
};

} // namespace

TrialResult runTrial(Scope& scope, Trial trial, const QByteArray& resource, Recipe recipe)
{
    constexpr std::array plays{&TrialRun::oneHolder, &TrialRun::crash,        &TrialRun::minority,
                               &TrialRun::onlyOwner, &TrialRun::frozenHolder, &TrialRun::emptyRestart};
    return (TrialRun(scope, resource, recipe).*plays.at(static_cast<size_t>(trial)))();
}

} // namespace lab::locks
