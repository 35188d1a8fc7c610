#pragma once

#include "models/itemmodels/ListingModel.h"
#include "models/patterns/limiter/Operations.h"

namespace lab::limiter {

struct ClientRow {
    QByteArray name;
    /// For each Algorithm: the requests left, the requests kept, the tokens left. Nothing where there is no key.
    std::array<std::optional<QByteArray>, algorithms.size()> values;
    std::array<QString, algorithms.size()> problems;

    QByteArray identity() const { return name; }
    bool operator==(const ClientRow&) const = default;
};

/// A column for the name, and one for each Algorithm. Removing a row resets it.
class ClientsModel : public ListingModel<ClientRow> {
public:
    explicit ClientsModel(KeySubscription& subscription);

    /// One for each of a row's values.
    static Commands valueReads(const Layout& layout, const QByteArray& client);

protected:
    QVariant cell(const ClientRow& row, int column, int role) const override;
    void removeItem(const ClientRow& row) override;
};

} // namespace lab::limiter
