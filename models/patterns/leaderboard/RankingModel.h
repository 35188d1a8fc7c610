#pragma once

#include "models/itemmodels/PagedModel.h"
#include "models/patterns/leaderboard/EntryCells.h"

namespace lab::leaderboard {

/// The whole of a board, as an editable table.
class RankingModel : public PagedItems<BoardEntry> {
public:
    explicit RankingModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(const QByteArray& board);

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    QVariant cell(const Row& row, int column, int role) const override;
    bool wasWritten(const Row& before, const Row& after) const override;
    Reader reader() const override;
    Locator locator(const QByteArray& member) const override;
    void removeKnown(const BoardEntry& entry) override;

private:
    QByteArray m_board;
};

} // namespace lab::leaderboard
