#pragma once

#include "models/itemmodels/PagedModel.h"
#include "models/patterns/sessions/Actions.h"

namespace lab::sessions {

struct SessionRow {
    QByteArray token;
    std::optional<Score> seen; ///< When it was last seen, or nothing if showsHashAlone().
    std::optional<QByteArray> user;
    std::optional<qint64> items; ///< The number of viewed items, or nothing if their key cannot be read.
    bool overLimit = false;

    QByteArray identity() const { return token; }
    bool operator==(const SessionRow&) const = default;
};

/// Formats a score of Unix seconds as a local time, or as a plain number if it cannot be a time.
QString timeText(Score seconds, const QString& format);

/// Returns whether the hash of tokens is a GuestKey and the sorted set is not, so that the tokens have no order.
bool showsHashAlone(const Settings& settings);

/// All sessions, newest first. Editing the user assigns the session; editing the time touches it.
class SessionsModel : public PagedItems<SessionRow> {
public:
    enum Column { TokenColumn, UserColumn, SeenColumn, ItemsColumn, ColumnCount };

    explicit SessionsModel(KeySubscription& subscription, QObject* parent = nullptr);

    void setRecipe(Recipe recipe) { m_recipe = recipe; }

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    QVariant cell(const Row& row, int column, int role) const override;
    bool wasWritten(const Row& before, const Row& after) const override;
    Reader reader() const override;
    Locator locator(const QByteArray& token) const override;
    void removeKnown(const SessionRow& session) override { subscription().perform(Logout{session.token, m_recipe}); }

private:
    Recipe m_recipe = Recipe::Safe;
};

} // namespace lab::sessions
