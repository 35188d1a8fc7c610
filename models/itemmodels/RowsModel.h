#pragma once

#include "models/itemmodels/Roles.h"

#include <QAbstractTableModel>
#include <QHash>
#include <QScopedValueRollback>

#include <vector>

namespace lab {

/// Why the rows have changed: the data was written, or the user is viewing other data.
enum class Cause { Writes, Browsing };

/// A flat model that takes new contents as differences, so that selection and editors stay with their rows.
/// A Row has `QByteArray identity() const` and `==`.
template <class Row, class Base = QAbstractTableModel>
class RowsModel : public Base {
public:
    using Base::Base;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : size(); }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : std::max(1, static_cast<int>(m_headings.size()));
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section >= m_headings.size())
            return {};
        if (role == Qt::TextAlignmentRole)
            return columnAlignment(section);
        return role == Qt::DisplayRole ? QVariant(m_headings[section].text) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const final
    {
        if (!index.isValid())
            return {};
        if (role == Qt::TextAlignmentRole && !m_headings.isEmpty())
            return columnAlignment(index.column());
        return role == IdentityRole ? QVariant(at(index).identity()) : cell(at(index), index.column(), role);
    }

    /// Returns whether the model is taking new rows, during which views move their selections by themselves.
    bool isUpdating() const { return m_updating; }
    const std::vector<Row>& rows() const { return m_rows; }
    const Row& at(const QModelIndex& index) const { return m_rows[static_cast<size_t>(index.row())]; }

    QModelIndex find(const QByteArray& identity, int column = 0) const
    {
        const auto found =
            std::find_if(m_rows.begin(), m_rows.end(), [&](const Row& row) { return row.identity() == identity; });
        return found == m_rows.end() ? QModelIndex() : this->index(static_cast<int>(found - m_rows.begin()), column);
    }

    /// Requests the removal; the row disappears when Redis has answered.
    bool removeRows(int row, int count, const QModelIndex& parent = {}) override
    {
        if (count != 1 || !this->hasIndex(row, 0, parent))
            return false;
        removeItem(at(this->index(row, 0)));
        return true;
    }

protected:
    struct Heading {
        QString text;
        Qt::Alignment alignment = Qt::AlignLeft;
    };

    /// Sets the model's columns. Call it only from a constructor.
    void setHeadings(QList<Heading> headings) { m_headings = std::move(headings); }
    virtual void removeItem(const Row& /*row*/) {}
    /// Returns what data() gives for a row, except for IdentityRole and the headings' alignment.
    virtual QVariant cell(const Row& row, int column, int role) const = 0;
    /// Returns whether a row that differs was itself written, and not only moved by its neighbours.
    virtual bool wasWritten(const Row& /*before*/, const Row& /*after*/) const { return true; }

    /// Emits dataChanged() for all rows, as is needed when something outside them has changed how they look.
    void announceAll()
    {
        if (size() > 0)
            emit this->dataChanged(this->index(0, 0), this->index(size() - 1, this->columnCount() - 1));
    }

    /// Replaces the rows, and emits signals only for the differences. Their identities must be unique.
    void setRows(std::vector<Row> rows, Cause cause)
    {
        const QScopedValueRollback updating(m_updating, true);
        QHash<QByteArray, int> wanted;
        for (const Row& row : rows)
            wanted.insert(row.identity(), static_cast<int>(wanted.size()));
        removeAllBut(wanted);

        std::vector<bool> isNew(rows.size(), true);
        for (const Row& row : m_rows)
            isNew[static_cast<size_t>(wanted[row.identity()])] = false;
        if (rows.size() > m_rows.size()) {
            this->beginInsertRows({}, size(), static_cast<int>(rows.size()) - 1);
            for (size_t position = 0; position < rows.size(); ++position) {
                if (isNew[position])
                    m_rows.push_back(rows[position]);
            }
            this->endInsertRows();
        }
        reorder(wanted);

        const std::vector<Row> before = std::exchange(m_rows, std::move(rows));
        for (size_t position = 0; position < m_rows.size(); ++position) {
            const bool differs = !(before[position] == m_rows[position]);
            const bool written = cause == Cause::Writes
                                 && (isNew[position] || (differs && wasWritten(before[position], m_rows[position])));
            if (differs || written)
                announce(static_cast<int>(position), written);
        }
    }

private:
    int size() const { return static_cast<int>(m_rows.size()); }
    int columnAlignment(int column) const { return static_cast<int>(m_headings[column].alignment | Qt::AlignVCenter); }

    void removeAllBut(const QHash<QByteArray, int>& wanted)
    {
        const auto goes = [&](int row) { return !wanted.contains(m_rows[static_cast<size_t>(row)].identity()); };
        for (int last = size() - 1; last >= 0; --last) {
            if (!goes(last))
                continue;
            int first = last;
            while (first > 0 && goes(first - 1))
                --first;
            this->beginRemoveRows({}, first, last);
            m_rows.erase(m_rows.begin() + first, m_rows.begin() + last + 1);
            this->endRemoveRows();
            last = first;
        }
    }

    void reorder(const QHash<QByteArray, int>& wanted)
    {
        std::vector<std::pair<int, size_t>> places; // where each row belongs, and where it is
        places.reserve(m_rows.size());
        for (const Row& row : m_rows)
            places.emplace_back(wanted[row.identity()], places.size());
        if (std::is_sorted(places.begin(), places.end()))
            return;
        emit this->layoutAboutToBeChanged({}, QAbstractItemModel::VerticalSortHint);
        const QModelIndexList from = this->persistentIndexList();
        QModelIndexList to;
        for (const QModelIndex& index : from)
            to << this->index(wanted[at(index).identity()], index.column());
        std::sort(places.begin(), places.end());
        std::vector<Row> unsorted = std::exchange(m_rows, {});
        for (const auto& place : places)
            m_rows.push_back(std::move(unsorted[place.second]));
        this->changePersistentIndexList(from, to);
        emit this->layoutChanged({}, QAbstractItemModel::VerticalSortHint);
    }

    void announce(int row, bool written)
    {
        const QList<int> roles = written ? QList<int>{Qt::DisplayRole, WrittenRole} : QList<int>();
        emit this->dataChanged(this->index(row, 0), this->index(row, this->columnCount() - 1), roles);
    }

    std::vector<Row> m_rows;
    QList<Heading> m_headings;
    bool m_updating = false;
};

} // namespace lab
