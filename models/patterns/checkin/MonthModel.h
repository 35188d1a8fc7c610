#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/checkin/Operations.h"
#include "models/server/LiveRead.h"

namespace lab::checkin {

/// One bit of a month's bytes.
struct Bit {
    int offset = 0;
    QDate day; ///< The day that it stands for, or an invalid date outside of the month.
    bool on = false;
    bool stored = false;        ///< Whether the string reaches this far.
    bool isOtherMonths = false; ///< Whether it is a day of another month, in a bitmap of the whole year.

    QByteArray identity() const { return QByteArray::number(offset); }
    bool operator==(const Bit&) const = default;
};

/// The bits of the four or five bytes that hold one user's month, a row each. Checking a row checks in.
class MonthModel : public RowsModel<Bit> {
public:
    enum Role { DayRole = FirstPatternRole, StoredRole, OffsetRole, StrayRole };

    explicit MonthModel(KeySubscription& subscription, QObject* parent = nullptr);

    /// Starts reading a user's month, and reads it again whenever the pattern's keys change.
    void show(const QByteArray& user, Month month);
    const LiveRead& read() const { return m_read; }
    const MonthSummary& summary() const { return m_summary; }
    /// Returns the commands behind summary().
    const MonthReads& reads() const { return m_reads; }
    /// Returns the month that the rows show, which lags behind show() while a read is under way.
    Month month() const { return m_month; }
    QModelIndex indexOf(QDate day) const;

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    QVariant cell(const Bit& bit, int column, int role) const override;
    bool wasWritten(const Bit& before, const Bit& after) const override { return before.on != after.on; }

private:
    void take(const Layout& layout, const QByteArray& user, Month month, const QByteArray& bytes);

    KeySubscription& m_subscription;
    LiveRead m_read;
    QByteArray m_user; ///< The user that the rows show.
    Month m_month;
    MonthSummary m_summary;
    MonthReads m_reads;
};

} // namespace lab::checkin
