#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/timeline/Operations.h"
#include "models/server/LiveRead.h"

namespace lab::timeline {

/// One of the timelines that stand side by side.
struct FeedColumn {
    TimelineKind kind = TimelineKind::Home;
    QByteArray user;
    qint64 length = 0; ///< The number of entries in the whole timeline.
    QString problem;
};

struct FeedItem {
    QByteArray id;
    int column = 0;
    int place = 0; ///< Its position from the top of the page.
    TimelineEntry entry;

    QByteArray identity() const { return id; }
    bool operator==(const FeedItem&) const = default;
};

/// One page of an author's own timeline and of some home timelines, with a row for each entry.
class FeedsModel : public RowsModel<FeedItem> {
public:
    explicit FeedsModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(const QByteArray& author, const QByteArrayList& readers, qint64 page);

    const LiveRead& read() const { return m_read; }
    const std::vector<FeedColumn>& columns() const { return m_columns; }

protected:
    QVariant cell(const FeedItem& item, int column, int role) const override;
    void removeItem(const FeedItem& item) override;
    bool wasWritten(const FeedItem& /*before*/, const FeedItem& /*after*/) const override { return false; }

private:
    KeySubscription& m_subscription;
    LiveRead m_read;
    std::vector<FeedColumn> m_columns;
    Cause m_cause = Cause::Browsing;
};

} // namespace lab::timeline
