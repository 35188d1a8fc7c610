#pragma once

#include "models/base/Tr.h"
#include "models/tools/csv/TableReading.h"

#include <QAbstractTableModel>

namespace lab::files {

/// A table of a file's first rows, after a column of line numbers. Its headers say what each column is imported as.
class PreviewModel : public QAbstractTableModel {
public:
    static constexpr qsizetype mostRows = 100;
    static constexpr qsizetype mostShownColumns = 6;

    explicit PreviewModel(TableKind kind) : m_kind(kind) {}

    void show(TableReading reading);
    const TableReading& reading() const { return m_reading; }
    /// Returns "Member", "Field" or "Element", depending on the kind of table.
    QString memberHeading() const;
    QString valueHeading() const { return m_kind == TableKind::Hash ? Tr::tr("Value") : Tr::tr("Score"); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool isData(const CsvRow& row) const { return m_reading.shape && m_reading.shape->hasDataIn(row.line); }
    bool isUsed(qsizetype column) const;
    QByteArray cellAsRead(const CsvRow& row, qsizetype column) const;

    TableKind m_kind;
    TableReading m_reading;
    QList<qsizetype> m_columns; ///< The columns of the file that are shown.
};

} // namespace lab::files
