#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patternkit/data/Ranked.h"
#include "models/patterns/sessions/Actions.h"
#include "models/server/LiveRead.h"

namespace lab::sessions {

/// The newest items that one session has viewed. Removing a row forgets that item.
class ViewedModel : public RowsModel<Scored> {
public:
    enum Column { ItemColumn, TimeColumn, ColumnCount };
    static constexpr qint64 mostItems = 500;

    explicit ViewedModel(KeySubscription& subscription);

    /// Shows the items of this token, or none if it is empty.
    void show(const QByteArray& token);
    /// Returns why the items cannot be read, if they cannot.
    const std::optional<Failure>& failure() const { return m_failure; }
    const QByteArray& token() const { return m_token; }
    /// Returns the user of the session that is shown, or nothing if it is not logged in.
    const std::optional<QByteArray>& user() const { return m_user; }

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }

protected:
    QVariant cell(const Scored& item, int column, int role) const override;
    void removeItem(const Scored& item) override { m_subscription.perform(Forget{m_token, item.member}); }

private:
    KeySubscription& m_subscription;
    LiveRead m_read;
    QByteArray m_token; ///< The token that the present rows belong to.
    std::optional<QByteArray> m_user;
    std::optional<Failure> m_failure;
};

} // namespace lab::sessions
