#pragma once

#include "models/itemmodels/ListingModel.h"
#include "models/patternkit/data/Expiry.h"

namespace lab::codes {

struct Pending {
    QByteArray phone;
    StoredString code; ///< The code, which may be gone while the wait for the next one still lasts.
    qint64 wrongTries = 0;
    bool isLocked = false;
    Lifetime wait; ///< The time until the next code may be sent.

    QByteArray identity() const { return phone; }
    bool operator==(const Pending&) const = default;
};

/// The phones that have a code, or must wait for the next one. Removing a row revokes its code.
class CodesModel : public ListingModel<Pending> {
public:
    enum Column { PhoneColumn, CodeColumn, TriesColumn, ExpiryColumn };

    explicit CodesModel(KeySubscription& subscription);

protected:
    QVariant cell(const Pending& row, int column, int role) const override;
    void removeItem(const Pending& row) override;
};

} // namespace lab::codes
