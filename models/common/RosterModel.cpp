#include "models/common/RosterModel.h"

#include "models/common/NamesModel.h"
#include "models/common/NaturalOrder.h"
#include "models/redis/Bytes.h"

namespace lab {

namespace {

struct RosterPage {
    std::vector<RosterRow> rows;
    qint64 total = 0;
    bool isCounted = true;
};

RosterPage readRoster(Scope& scope, KeyCensus& census, const std::vector<KeyTemplate>& templates, const Roster& roster,
                      const QByteArray& filter)
{
    const FoundKeys found = census.keys(scope.context.redis, templates, NamesModel::mostKeys);
    std::map<QByteArray, QByteArrayList, NaturalOrder> byName;
    for (const QByteArray& key : found.keys) {
        for (const KeyTemplate& each : templates) {
            if (const std::optional<KeyParts> parts = each.match(key)) {
                byName[parts->name] << key;
                break;
            }
        }
    }
    std::vector<NamedKeys> wanted;
    if (!found.complete && !filter.isEmpty() && !byName.contains(filter))
        wanted.push_back({filter, {templates.front().key(filter)}});
    for (const auto& each : byName) {
        if (each.first == filter || (each.first.contains(filter) && std::ssize(wanted) < RosterModel::mostRows))
            wanted.push_back({each.first, each.second});
    }
    return {roster.read(scope, wanted), std::ssize(byName), found.complete};
}

} // namespace

RosterModel::RosterModel(Feed& feed, Roster roster)
    : m_feed(feed), m_roster(std::move(roster)), m_read(feed, Lane::Scans, Tr::tr("List the keys"))
{
    QList<Heading> headings;
    for (const QString& heading : m_roster.headings + QStringList{Tr::tr("Expires")})
        headings << Heading{heading};
    setHeadings(headings);
    setFilter({});
}

void RosterModel::setFilter(const QByteArray& filter)
{
    m_cause = Cause::Browsing;
    m_read.ask(
        [census = m_feed.census(), pattern = m_feed.pattern().name, roster = m_roster, filter](Scope& scope) {
            return readRoster(scope, *census, scope.settings.templatesOf(pattern), roster, filter);
        },
        [this](RosterPage page) {
            for (RosterRow& row : page.rows) {
                if (const QModelIndex before = find(row.name); before.isValid())
                    row.lifetime.continueFrom(at(before).lifetime);
            }
            m_total = page.total;
            m_isCounted = page.isCounted;
            setRows(std::move(page.rows), std::exchange(m_cause, Cause::Writes));
        });
}

void RosterModel::removeItem(const RosterRow& row)
{
    m_feed.server().perform(m_roster.gestures.front().on(row));
}

QVariant RosterModel::cell(const RosterRow& row, int column, int role) const
{
    const bool isExpiry = column == columnCount() - 1;
    const auto text = [&] {
        return column == 0 ? toShortText(row.name, 200)
                           : (isExpiry ? row.lifetime.text() : row.cells.value(column - 1));
    };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::ToolTipRole:
        return row.problem.isEmpty() ? text() : row.problem;
    case MonospacedRole:
        return column == 0;
    case LifetimeRole:
        return isExpiry ? QVariant::fromValue(row.lifetime) : QVariant();
    case ToneRole:
        if (isExpiry && !row.lifetime.ends)
            return static_cast<int>(Tone::Warning);
        return static_cast<int>(row.problem.isEmpty() ? Tone::Normal : Tone::Danger);
    default:
        return {};
    }
}

} // namespace lab
