#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patternkit/data/Ranked.h"
#include "models/server/LiveRead.h"

namespace lab::sessions {

/// The newest items of one session.
class ViewedModel : public RowsModel<Scored> {
public:
    enum Column { ItemColumn, TimeColumn, ColumnCount };
    static constexpr qint64 mostItems = 500;

    explicit ViewedModel(KeySubscription& subscription, QObject* parent = nullptr);

    /// An empty token shows nothing.
    void show(const QByteArray& token);
    /// Why the items cannot be read.
    const std::optional<Failure>& failure() const { return m_failure; }
    const QByteArray& token() const { return m_token; }
    /// Of the session shown; nothing if it is not logged in.
    const std::optional<QByteArray>& user() const { return m_user; }

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }

protected:
    QVariant cell(const Scored& item, int column, int role) const override;
    void removeItem(const Scored& item) override;

private:
    KeySubscription& m_subscription;
    LiveRead m_read;
    QByteArray m_token; ///< of the rows
    std::optional<QByteArray> m_user;
    std::optional<Failure> m_failure;
};

} // namespace lab::sessions
