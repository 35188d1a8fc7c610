#pragma once

#include "models/itemmodels/ListingModel.h"
#include "models/patternkit/data/Expiry.h"
#include "models/patterns/codes/Actions.h"

namespace lab::codes {

struct PendingCode {
    QByteArray phone;
    StoredString code; ///< The code, which may be gone while the wait for the next one still lasts.
    qint64 wrongTries = 0;
    bool isLocked = false;
    Lifetime wait; ///< The time until the next code may be sent.

    QByteArray identity() const { return phone; }
    bool operator==(const PendingCode&) const = default;
};

/// The phones that have a code, or must wait for the next one. Removing a row revokes its code.
class CodesModel : public ListingModel<PendingCode> {
public:
    enum Column { PhoneColumn, CodeColumn, TriesColumn, ExpiryColumn };

    explicit CodesModel(KeySubscription& subscription);

protected:
    QVariant cell(const PendingCode& row, int column, int role) const override;
    void removeItem(const PendingCode& row) override { subscription().perform(Revoke{row.phone}); }
};

} // namespace lab::codes
