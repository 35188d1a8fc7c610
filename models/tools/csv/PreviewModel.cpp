#include "models/tools/csv/PreviewModel.h"

#include "models/base/Bytes.h"
#include "models/itemmodels/Roles.h"

namespace lab::files {

void PreviewModel::show(TableReading reading)
{
    beginResetModel();
    m_reading = std::move(reading);
    qsizetype width = 0;
    for (const CsvRow& row : m_reading.sample)
        width = std::max(width, row.cells.size());
    m_columns.clear();
    for (qsizetype column = 0; column < width; ++column) {
        if (column < mostShownColumns || isUsed(column))
            m_columns << column;
    }
    endResetModel();
}

QString PreviewModel::memberHeading() const
{
    if (m_kind == TableKind::List)
        return Tr::tr("Element");
    return m_kind == TableKind::Hash ? Tr::tr("Field") : Tr::tr("Member");
}

int PreviewModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min<qsizetype>(mostRows, std::ssize(m_reading.sample)));
}

int PreviewModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_columns.isEmpty() ? 0 : static_cast<int>(m_columns.size()) + 1;
}

QVariant PreviewModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const CsvRow& row = m_reading.sample[static_cast<size_t>(index.row())];
    const qsizetype column = m_columns.value(index.column() - 1, -1);
    if (role == ToneRole)
        return static_cast<int>(isData(row) && isUsed(column) ? Tone::Normal : Tone::Muted);
    if (role != Qt::DisplayRole)
        return {};
    if (column >= 0)
        return row.cells.value(column).isEmpty() ? QString() : toShortText(cellAsRead(row, column), 200);
    if (isData(row) || !m_reading.shape)
        return grouped(row.line);
    return (row.line < m_reading.shape->firstLine ? Tr::tr("%1, skipped") : Tr::tr("%1, header")).arg(row.line);
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const qsizetype column = m_columns.value(section - 1, -1);
    if (column < 0)
        return Tr::tr("Line");
    if (!m_reading.hasColumns)
        return Tr::tr("Column %1").arg(column + 1);
    if (!isUsed(column))
        return Tr::tr("Left out");
    return column == m_reading.shape->member ? memberHeading() : valueHeading();
}

bool PreviewModel::isUsed(qsizetype column) const
{
    return m_reading.hasColumns && (column == m_reading.shape->member || column == m_reading.shape->value);
}

QByteArray PreviewModel::cellAsRead(const CsvRow& row, qsizetype column) const
{
    const std::vector<TableEntry>& entries = m_reading.entries;
    const auto entry =
        std::find_if(entries.begin(), entries.end(), [&](const TableEntry& each) { return each.line == row.line; });
    if (entry == entries.end() || !isUsed(column))
        return row.cells[column];
    return column == m_reading.shape->member ? entry->member : entry->value;
}

} // namespace lab::files
