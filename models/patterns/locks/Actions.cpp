#include "models/patterns/locks/Actions.h"

namespace lab::locks {

QJsonValue toJson(const Round& round)
{
    return QJsonObject{{"acquired", round.isWon()},
                       {"token", round.isWon() ? lab::toJson(round.token) : QJsonValue()},
                       {"validity", round.isWon() ? round.validity() : 0},
                       {"votes", round.votes()},
                       {"quorum", round.quorum},
                       {"problems", QJsonArray::fromStringList(round.problems)}};
}

QJsonValue toJson(const Extended& extended)
{
    QJsonObject fields = toJson(extended.round).toObject();
    fields.remove("token");
    fields.insert("extended", fields.take("acquired"));
    return fields;
}

QJsonValue toJson(const NodeList& list)
{
    QJsonArray nodes;
    for (const LockServers::Node& node : list.nodes)
        nodes << QJsonObject{{"url", node.endpoint.url()},
                             {"state", lab::toJson(ValueSyntax<LockServers::State>::format(node.state))}};
    return QJsonObject{{"nodes", nodes}};
}

QJsonValue toJson(const TrialResult& verdict)
{
    return QJsonObject{{"held", verdict.held}, {"story", verdict.story}};
}

Round Acquire::run(Scope& scope) const
{
    Layout layout(scope.settings);
    layout.tries = tries.value_or(layout.tries);
    requireWithin("tries", layout.tries, 1, Layout::mostTries);
    ServerGroup servers = fleetOf(scope.context, scope);
    return acquire(scope.context, servers, layout, request, ttl);
}

Count Release::run(Scope& scope) const
{
    ServerGroup servers = fleetOf(scope.context, scope);
    return {"released", release(scope.context, servers, Layout(scope.settings), request, token)};
}

Extended Extend::run(Scope& scope) const
{
    ServerGroup servers = fleetOf(scope.context, scope);
    return {extend(scope.context, servers, Layout(scope.settings), request, token, ttl)};
}

void Clear::run(Scope& scope) const
{
    ServerGroup servers = fleetOf(scope.context, scope);
    clear(scope.context, servers, Layout(scope.settings), resource);
}

NodeList SetNode::run(Scope& scope) const
{
    LockServers& nodes = ownNodes(scope);
    const qint64 count = Layout(scope.settings).nodes;
    requireWithin("index", index, 1, count);
    nodes.running(count);
    nodes.setState(static_cast<size_t>(index - 1), state);
    scope.context.emitEvent(NodesChanged());
    return {nodes.running(count)};
}

} // namespace lab::locks
