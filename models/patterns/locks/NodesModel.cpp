#include "models/patterns/locks/NodesModel.h"

#include "models/patterns/locks/Actions.h"

namespace lab::locks {
namespace {

struct Survey {
    std::vector<Endpoint> endpoints;
    std::vector<NodeRow> rows;
};

Survey surveyNodes(Scope& scope, const QByteArray& resource)
{
    const Layout layout(scope.settings);
    // A lesson starts with one server, and brings in the nodes itself.
    const Nodes* nodes = scope.workspace.nodes();
    const bool areOwn =
        nodes != nullptr && layout.servers.empty() && (nodes->areStarted() || !scope.workspace.isConfined());
    const std::vector<Nodes::Node> own = areOwn ? ownNodes(scope).running(layout.nodes) : std::vector<Nodes::Node>();
    std::vector<bool> asked(own.size()); // there is no use in waiting for one that is known to be paused
    std::transform(own.begin(), own.end(), asked.begin(),
                   [](const Nodes::Node& node) { return node.state == Nodes::State::Up; });

    Survey survey{endpointsOf(scope)};
    for (const Fleet::Answer& answer :
         fleetOf(scope.context, scope).ask(stringReads(layout.keys.key(resource), 100), asked)) {
        const size_t index = survey.rows.size();
        NodeRow row{static_cast<int>(index) + 1};
        if (areOwn)
            row.state = own[index].state;
        else
            row.address = (survey.endpoints.empty() ? scope.context.redis.endpoint() : survey.endpoints[index]).label();
        if (!answer.replies.empty() && !answer.replies.front().isError())
            row.lock = parseString(answer.replies.data(), {});
        if (!row.lock.isWrongType())
            row.problem = answer.problem;
        survey.rows.push_back(row);
    }
    return survey;
}

} // namespace

NodesModel::NodesModel(Feed& feed) : m_feed(feed), m_read(feed, Lane::Elsewhere, Tr::tr("Ask the nodes"))
{
    connect(&feed, &Feed::activeChanged, this, [this](bool active) {
        for (const auto& each : m_watchers)
            active ? each.second->watch({m_watchedPrefix}) : each.second->rest();
    });
    onWitnessed<NodesChanged>(feed.server(), this, [this](NodesChanged /*event*/) { m_read.again(); });
}

void NodesModel::show(const QByteArray& resource)
{
    m_read.ask([resource](Scope& scope) { return surveyNodes(scope, resource); },
               [this](Survey survey) {
                   for (size_t index = 0; index < std::min(rows().size(), survey.rows.size()); ++index) {
                       if (rows()[index].lock.start == survey.rows[index].lock.start)
                           survey.rows[index].lock.lifetime.continueFrom(rows()[index].lock.lifetime);
                   }
                   setRows(survey.rows, rows().empty() ? Cause::Browsing : Cause::Writes);
                   if (m_feed.isRunning())
                       watch(survey.endpoints);
               });
}

void NodesModel::watch(const std::vector<Endpoint>& endpoints)
{
    const QByteArray prefix = m_feed.settings().keyTemplate("locks.key").prefix();
    std::map<QString, std::unique_ptr<Watcher>> before = std::exchange(m_watchers, {});
    if (std::exchange(m_watchedPrefix, prefix) != prefix)
        before.clear();
    for (const Endpoint& endpoint : endpoints) {
        std::unique_ptr<Watcher>& watcher = m_watchers[endpoint.url()] = std::move(before[endpoint.url()]);
        if (watcher)
            continue;
        watcher = std::make_unique<Watcher>(endpoint);
        connect(watcher.get(), &Watcher::changed, &m_read, &LiveRead::again);
        connect(watcher.get(), &Watcher::pollDue, &m_read, &LiveRead::again);
        const auto isLost = std::make_shared<bool>(false); // it says so at each try, but only the first time is news
        connect(watcher.get(), &Watcher::watching, &m_read, [this, isLost] {
            *isLost = false;
            m_read.again();
        });
        connect(watcher.get(), &Watcher::lost, &m_read, [this, isLost] {
            if (!std::exchange(*isLost, true))
                m_read.again();
        });
        watcher->watch({prefix});
    }
}

void NodesModel::setState(const QModelIndex& node, Nodes::State state)
{
    m_feed.perform(SetNode{at(node).number, state});
}

QVariant NodesModel::cell(const NodeRow& node, int /*column*/, int role) const
{
    if (role == Qt::DisplayRole)
        return Tr::tr("Node %1").arg(node.number);
    if (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole)
        return {};
    if (node.state.value_or(Nodes::State::Up) != Nodes::State::Up)
        return node.state == Nodes::State::Down ? Tr::tr("down") : Tr::tr("paused");
    const QString holding = node.lock.exists() ? node.lock.text() : Tr::tr("free");
    return (node.address.isEmpty() ? QString() : node.address + ": ")
           + (node.problem.isEmpty() ? holding : node.problem);
}

} // namespace lab::locks
