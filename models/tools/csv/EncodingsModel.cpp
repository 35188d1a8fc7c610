#include "models/tools/csv/EncodingsModel.h"

#include "models/base/Tr.h"
#include "models/itemmodels/Roles.h"

namespace lab::files {

void EncodingsModel::show(std::vector<EncodingSample> samples)
{
    const auto isSame = [](const EncodingSample& one, const EncodingSample& other) {
        return one.encoding.name == other.encoding.name && one.text == other.text;
    };
    // Each choice reads the file again, and must not lose the place in the list.
    if (std::equal(samples.begin(), samples.end(), m_samples.begin(), m_samples.end(), isSame))
        return;
    beginResetModel();
    m_samples = std::move(samples);
    endResetModel();
}

int EncodingsModel::rowOf(const QByteArray& name) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (nameAt(row) == name)
            return row;
    }
    return -1;
}

QVariant EncodingsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == ToneRole)
        return static_cast<int>(index.column() == Text ? Tone::Normal : Tone::Muted);
    if (role != Qt::DisplayRole)
        return {};
    const EncodingSample& sample = m_samples[static_cast<size_t>(index.row())];
    return QStringList{sample.text, QString::fromLatin1(sample.encoding.name), sample.encoding.usedFor}.at(
        index.column());
}

QVariant EncodingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Which reads right?"), Tr::tr("Encoding"), Tr::tr("Used for")}.value(section);
}

} // namespace lab::files
