#include "models/common/NamesModel.h"

#include "models/common/NaturalOrder.h"
#include "models/redis/Bytes.h"

namespace lab {

FoundNames findNames(Client& client, KeyCensus& census, const std::vector<KeyTemplate>& templates, qint64 mostKeys)
{
    const FoundKeys found = census.keys(client, templates, mostKeys);
    std::map<QByteArray, QDate, NaturalOrder> latest;
    for (const QByteArray& key : found.keys) {
        for (const KeyTemplate& keys : templates) {
            if (const std::optional<KeyParts> parts = keys.match(key))
                latest[parts->name] = std::max(latest[parts->name], parts->date);
        }
    }
    FoundNames names{{}, found.complete};
    for (const auto& [name, date] : latest)
        names.rows.push_back({name, date});
    return names;
}

NamesModel::NamesModel(Feed& feed, QObject* parent)
    : RowsModel(parent), m_read(feed, Lane::Scans, Tr::tr("List the keys"))
{
    m_read.ask(
        [census = feed.census(), pattern = feed.pattern().name](Scope& scope) {
            return findNames(scope.context.redis, *census, scope.settings.templatesOf(pattern), mostKeys);
        },
        [this](const FoundNames& names) {
            m_complete = names.complete;
            setRows(names.rows, Cause::Browsing);
            emit listed();
        });
}

QVariant NamesModel::cell(const NameRow& row, int /*column*/, int role) const
{
    return role == Qt::DisplayRole || role == Qt::EditRole ? QVariant(toText(row.name)) : QVariant();
}

} // namespace lab
