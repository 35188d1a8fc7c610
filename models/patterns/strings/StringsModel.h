#pragma once

#include "models/itemmodels/ListingModel.h"
#include "models/patternkit/data/Expiry.h"

namespace lab::strings {

struct StringRow {
    QByteArray name;
    StoredString stored;
    QByteArray encoding;
    std::optional<qint64> memory; ///< nothing if the server will not say

    QByteArray identity() const { return name; }
    bool operator==(const StringRow&) const = default;
};

/// Editing a value keeps its expiry. The expiry is edited as seconds, or as nothing for never.
class StringsModel : public ListingModel<StringRow> {
public:
    enum Column { NameColumn, ValueColumn, LengthColumn, EncodingColumn, MemoryColumn, ExpiryColumn };

    explicit StringsModel(KeySubscription& subscription);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    QVariant cell(const StringRow& row, int column, int role) const override;
    void removeItem(const StringRow& row) override;
    void take(std::vector<StringRow> rows, Cause cause) override;
};

/// Seconds as a user types them; nothing for an empty text.
std::optional<qint64> parseTtl(const QByteArray& text);

} // namespace lab::strings
