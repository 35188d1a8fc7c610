#pragma once

#include "models/tools/csv/Decoding.h"

#include <QAbstractTableModel>

namespace lab::files {

/// A table with a row for each encoding that a file could be in, which shows how the file's text reads in it.
class EncodingsModel : public QAbstractTableModel {
public:
    enum Column { Text, Name, UsedFor, ColumnCount };

    void show(std::vector<EncodingSample> samples);
    QByteArray nameAt(int row) const { return m_samples.at(static_cast<size_t>(row)).encoding.name; }
    /// Returns the row of an encoding, or -1 if it is not listed.
    int rowOf(const QByteArray& name) const;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_samples.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<EncodingSample> m_samples;
};

} // namespace lab::files
