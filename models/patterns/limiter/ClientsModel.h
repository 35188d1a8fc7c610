#pragma once

#include "models/itemmodels/ListingModel.h"
#include "models/patterns/limiter/Actions.h"

namespace lab::limiter {

struct ClientRow {
    QByteArray name;
    /// By Algorithm: the requests left, the requests kept, and the tokens left. A value is empty if its key is missing.
    std::array<std::optional<QByteArray>, algorithms.size()> values;
    /// By Algorithm: what is wrong with the key, if anything.
    std::array<QString, algorithms.size()> problems;

    QByteArray identity() const { return name; }
    bool operator==(const ClientRow&) const = default;
};

/// The clients, with a column for the name and one for each Algorithm. Removing a row resets that client.
class ClientsModel : public ListingModel<ClientRow> {
public:
    explicit ClientsModel(KeySubscription& subscription);

    /// Returns the commands that read a row's values, in the order of Algorithm.
    static Commands valueReads(const Layout& layout, const QByteArray& client);

protected:
    QVariant cell(const ClientRow& row, int column, int role) const override;
    void removeItem(const ClientRow& row) override { subscription().perform(Reset{{row.name}}); }
};

} // namespace lab::limiter
