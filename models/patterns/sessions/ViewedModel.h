#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patternkit/data/Ranked.h"
#include "models/patterns/sessions/Actions.h"
#include "models/server/LiveRead.h"

namespace lab::sessions {

/// What one reading of a session has found.
struct ViewedAnswer {
    std::optional<QByteArray> user; ///< The user, or nothing if the session is not logged in.
    std::vector<Scored> items;
    std::optional<Failure> failure; ///< Why the items cannot be read, if they cannot.
};

/// The newest items that one session has viewed. Removing a row forgets that item.
class ViewedModel : public RowsModel<Scored> {
public:
    enum Column { ItemColumn, TimeColumn, ColumnCount };
    static constexpr qint64 mostItems = 500;

    explicit ViewedModel(KeySubscription& subscription);

    /// Shows the items of this token, or none if it is empty.
    void show(const QByteArray& token);
    const std::optional<Failure>& failure() const { return m_answer.failure; }
    const QByteArray& token() const { return m_token; }
    const std::optional<QByteArray>& user() const { return m_answer.user; }

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }

protected:
    QVariant cell(const Scored& item, int column, int role) const override;
    void removeItem(const Scored& item) override { m_subscription.perform(Forget{m_token, item.member}); }

private:
    KeySubscription& m_subscription;
    LiveRead m_read;
    QByteArray m_token; ///< The token that the present rows belong to.
    ViewedAnswer m_answer;
};

} // namespace lab::sessions
