#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/tags/Queries.h"
#include "models/server/LiveRead.h"

namespace lab::tags {

/// The tags that most often appear together with one tag.
class RelatedModel : public RowsModel<Related> {
public:
    static constexpr size_t mostRows = 50;

    explicit RelatedModel(KeySubscription& subscription, QObject* parent = nullptr);

    /// Shows the tags that are related to `tag`. An empty name shows nothing.
    void show(const QByteArray& tag);

    const LiveRead& read() const { return m_read; }

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 2; }

protected:
    QVariant cell(const Related& row, int column, int role) const override;

private:
    LiveRead m_read;
    QByteArray m_tag;
};

} // namespace lab::tags
