#pragma once

#include "models/base/ValueSyntax.h"
#include "models/itemmodels/RowsModel.h"
#include "models/server/LiveRead.h"

namespace lab::checkin {

struct YearMonth {
    Month month;
    QList<int> days;      ///< The marked days, from 1.
    bool readable = true; ///< False if the month's key gave an error, as one of the wrong type does.

    QByteArray identity() const { return QByteArray::number(month.first.month()); }
    bool operator==(const YearMonth&) const = default;
};

/// The twelve months of one user's year, a row each.
class YearModel : public RowsModel<YearMonth> {
public:
    enum Role { FirstDayRole = FirstPatternRole, DaysRole };

    explicit YearModel(KeySubscription& subscription, QObject* parent = nullptr);

    void show(const QByteArray& user, int year);

protected:
    QVariant cell(const YearMonth& month, int column, int role) const override;

private:
    LiveRead m_read;
};

} // namespace lab::checkin
