#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/patterns/streak/Operations.h"
#include "models/server/LiveRead.h"

namespace lab::streak {

struct Day {
    QDate date;
    qint64 offset = 0; ///< The day's bit offset, which is negative before the date of bit 0.
    bool on = false;

    QByteArray identity() const { return QByteArray::number(date.dayOfYear()); }
    bool operator==(const Day&) const = default;
};

/// What one read of a user's bitmap gives.
struct Logins {
    QByteArray bytes;
    Runs runs;                        ///< The runs, with only the fifty longest in `all`, longest first.
    QDate last;                       ///< The last marked day.
    bool outlastsTheCalendar = false; ///< Whether the string has bytes beyond the year 9999.
};

/// One user's bitmap, with a row for each day of one year. Checking a row marks the day.
class DaysModel : public RowsModel<Day> {
public:
    explicit DaysModel(KeySubscription& subscription, QObject* parent = nullptr);

    void showUser(const QByteArray& user);
    /// Shows a year. With none, the next read shows the year of the last login.
    void showYear(std::optional<int> year);
    /// Toggles the day at this bit offset.
    void toggleDay(qint64 offset);

    const LiveRead& read() const { return m_read; }
    /// Returns the user that the rows show, which lags behind showUser() while a read is under way.
    const QByteArray& user() const { return m_user; }
    const QByteArray& bytes() const { return m_logins.bytes; }
    const Runs& runs() const { return m_logins.runs; }
    bool outlastsTheCalendar() const { return m_logins.outlastsTheCalendar; }
    int year() const { return rows().empty() ? QDate::currentDate().year() : rows().front().date.year(); }
    /// Returns the date of bit 0.
    QDate launch() const { return Layout(m_subscription.settings()).launch; }

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    QVariant cell(const Day& day, int column, int role) const override;

private:
    void fillYear(Cause cause);

    KeySubscription& m_subscription;
    LiveRead m_read;
    QByteArray m_user;
    Logins m_logins;
    std::optional<int> m_year;
};

} // namespace lab::streak
