#pragma once

#include "models/base/Bytes.h"
#include "models/patterns/locks/Trials.h"
#include "models/sandbox/LockServers.h"

namespace lab {

template <>
struct ValueSyntax<LockServers::State> : ChoiceSyntax<LockServers::State> {
    static constexpr const char* hint = "up|down|paused";
};

template <>
struct ValueSyntax<locks::Trial> : ChoiceSyntax<locks::Trial> {
    static constexpr const char* hint = "oneHolder|crash|minority|onlyOwner|frozenHolder|emptyRestart";
};

} // namespace lab

namespace lab::locks {

struct Extended {
    Round round;
};

struct NodeList {
    std::vector<LockServers::Node> nodes;
};

inline QJsonValue toJson(const Round& round)
{
    return QJsonObject{{"acquired", round.isWon()},
                       {"token", round.isWon() ? lab::toJson(round.token) : QJsonValue()},
                       {"validity", round.isWon() ? round.validity() : 0},
                       {"votes", round.votes()},
                       {"quorum", round.quorum},
                       {"problems", QJsonArray::fromStringList(round.problems)}};
}

inline QJsonValue toJson(const Extended& extended)
{
    QJsonObject fields = toJson(extended.round).toObject();
    fields.remove("token");
    fields.insert("extended", fields.take("acquired"));
    return fields;
}

inline QJsonValue toJson(const NodeList& list)
{
    QJsonArray nodes;
    for (const LockServers::Node& node : list.nodes)
        nodes << QJsonObject{{"url", node.endpoint.url()},
                             {"state", lab::toJson(ValueSyntax<LockServers::State>::format(node.state))}};
    return QJsonObject{{"nodes", nodes}};
}

struct Acquire {
    LockRequest request;
    qint64 ttl = 10'000;
    std::optional<qint64> tries; ///< The default is the setting locks.tries.

    void describe(Signature& signature)
    {
        signature
            .declare("locks.acquire",
                     Tr::tr("Asks every node for a lock of ttl milliseconds, and has it if most agree."),
                     {.writes = true, .bulk = true})
            .required("resource", request.resource)
            .optional("ttl", ttl)
            .optional("tries", tries)
            .optional("client", request.client)
            .optional("recipe", request.recipe);
    }
    QString title() const { return Tr::tr("Acquire %1").arg(toShortText(request.resource)); }
    Round run(Scope& scope, Layout layout) const
    {
        layout.tries = tries.value_or(layout.tries);
        requireWithin("tries", layout.tries, 1, Layout::mostTries);
        ServerGroup servers = serverGroupOf(scope.context, scope);
        return acquire(scope.context, servers, layout, request, ttl);
    }
};

struct Release {
    LockRequest request;
    QByteArray token;

    void describe(Signature& signature)
    {
        signature
            .declare("locks.release", Tr::tr("Deletes a lock on each node where it has this token."), {.writes = true})
            .required("resource", request.resource)
            .required("token", token)
            .optional("recipe", request.recipe);
    }
    QString title() const { return Tr::tr("Release %1").arg(toShortText(request.resource)); }
    Count run(Scope& scope, const Layout& layout) const
    {
        ServerGroup servers = serverGroupOf(scope.context, scope);
        return {"released", release(scope.context, servers, layout, request, token)};
    }
};

struct Extend {
    LockRequest request;
    QByteArray token;
    qint64 ttl = 0;

    void describe(Signature& signature)
    {
        signature
            .declare("locks.extend", Tr::tr("Gives a lock ttl milliseconds from now, where it has this token."),
                     {.writes = true})
            .required("resource", request.resource)
            .required("token", token)
            .required("ttl", ttl)
            .optional("recipe", request.recipe);
    }
    QString title() const { return Tr::tr("Extend %1").arg(toShortText(request.resource)); }
    Extended run(Scope& scope, const Layout& layout) const
    {
        ServerGroup servers = serverGroupOf(scope.context, scope);
        return {extend(scope.context, servers, layout, request, token, ttl)};
    }
};

struct Clear {
    QByteArray resource;

    void describe(Signature& signature)
    {
        signature.declare("locks.clear", Tr::tr("Deletes a lock on every node, whoever holds it."), {.writes = true})
            .required("resource", resource);
    }
    QString title() const { return Tr::tr("Clear %1").arg(toShortText(resource)); }
    void run(Scope& scope, const Layout& layout) const
    {
        ServerGroup servers = serverGroupOf(scope.context, scope);
        clear(scope.context, servers, layout, resource);
    }
};

struct SetNode {
    qint64 index = 1;
    LockServers::State state{LockServers::State::Up};

    void describe(Signature& signature)
    {
        signature
            .declare("locks.node",
                     Tr::tr("Starts, stops or pauses one of the sandbox's nodes. The first call starts them all."),
                     {.writes = true})
            .required("index", index)
            .required("state", state);
    }
    QString title() const
    {
        return Tr::tr("Node %1 %2").arg(index).arg(toText(ValueSyntax<LockServers::State>::format(state)));
    }
    NodeList run(Scope& scope, const Layout& layout) const
    {
        LockServers& nodes = ownNodes(scope);
        const qint64 count = layout.nodes;
        requireWithin("index", index, 1, count);
        nodes.running(count);
        nodes.setState(static_cast<size_t>(index - 1), state);
        scope.context.emitEvent(NodesChanged());
        return {nodes.running(count)};
    }
};

struct Try {
    Trial trial = Trial::OneHolder;
    QByteArray resource;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature
            .declare("locks.try", Tr::tr("Tries one of Redlock's promises or limits on the sandbox's nodes."),
                     {.writes = true, .bulk = true})
            .demonstrates()
            .required("trial", trial)
            .required("resource", resource)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Try the lock"); }
    TrialResult run(Scope& scope) const { return runTrial(scope, trial, resource, recipe); }
};

} // namespace lab::locks
