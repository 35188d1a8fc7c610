#include "models/common/NamesModel.h"

#include "models/common/NaturalOrder.h"
#include "models/redis/Bytes.h"

namespace lab {
namespace {

struct FoundNames {
    std::vector<NameRow> rows;
    bool complete = true;
};

FoundNames findNames(Client& client, KeyCensus& census, const KeyTemplate& keys)
{
    const FoundKeys found = census.keys(client, {keys}, NamesModel::mostKeys);
    std::map<QByteArray, QDate, NaturalOrder> latest;
    for (const QByteArray& key : found.keys) {
        if (const std::optional<KeyParts> parts = keys.match(key))
            latest[parts->name] = std::max(latest[parts->name], parts->date);
    }
    FoundNames names{{}, found.complete};
    for (const auto& [name, date] : latest)
        names.rows.push_back({name, date});
    return names;
}

} // namespace

NamesModel::NamesModel(Feed& feed, const QByteArray& templateSetting, QObject* parent)
    : RowsModel(parent), m_read(feed, Lane::Scans, Tr::tr("List the keys"))
{
    m_read.ask(
        [census = feed.census(), templateSetting](Scope& scope) {
            return findNames(scope.context.redis, *census, scope.settings.keyTemplate(templateSetting));
        },
        [this](const FoundNames& names) {
            m_complete = names.complete;
            setRows(names.rows, Cause::Browsing);
        });
}

QVariant NamesModel::cell(const NameRow& row, int /*column*/, int role) const
{
    return role == Qt::DisplayRole || role == Qt::EditRole ? QVariant(toText(row.name)) : QVariant();
}

} // namespace lab
