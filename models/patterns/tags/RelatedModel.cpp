#include "models/patterns/tags/RelatedModel.h"

#include "models/patterns/tags/Queries.h"
#include "models/base/Bytes.h"

namespace lab::tags {

RelatedModel::RelatedModel(KeySubscription& subscription, QObject* parent)
    : RowsModel(parent), m_read(subscription, JobQueue::Scans, Tr::tr("Find related tags"))
{
    connect(&m_read, &LiveRead::failed, this, [this] { setRows({}, Cause::Browsing); });
}

void RelatedModel::show(const QByteArray& tag)
{
    if (std::exchange(m_tag, tag) == tag)
        return;
    m_read.ask(
        [tag](Scope& scope) {
            return tag.isEmpty() ? RelatedTags() : related(scope.context, Layout(scope.settings), tag);
        },
        [this](const RelatedTags& found) {
            std::vector<RelatedRow> rows;
            for (size_t index = 0; index < std::min(found.tags.size(), mostRows); ++index)
                rows.push_back({found.tags[index].tag, found.tags[index].count});
            setRows(std::move(rows), Cause::Browsing);
        });
}

QVariant RelatedModel::cell(const RelatedRow& row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return column == 0 ? toShortText(row.tag) : counted(row.shared, Tr::tr("%1 post"), Tr::tr("%1 posts"));
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
    case ToneRole:
        return static_cast<int>(column == 0 ? Tone::Normal : Tone::Muted);
    default:
        return {};
    }
}

} // namespace lab::tags
