#pragma once

#include "models/actions/Action.h"
#include "models/patterns/checkin/Operations.h"

namespace lab::checkin {

inline QJsonValue toJson(const Changed& result)
{
    return QJsonObject{{"changed", result.changed}};
}

inline QJsonValue toJson(const DayState& result)
{
    return QJsonObject{{"on", result.on}};
}

inline QJsonValue toJson(const MonthSummary& month)
{
    return QJsonObject{{"days", lab::toJson(month.days)},
                       {"count", month.count},
                       {"first", lab::toJson(month.first)},
                       {"longest", month.longest},
                       {"bits", month.bits}};
}

struct SetDay {
    QByteArray user;
    QDate date;
    bool on = true;

    void describe(Signature& signature)
    {
        signature.writes("checkin.set", Tr::tr("Marks or clears one day."))
            .required("user", user)
            .required("date", date)
            .optional("on", on);
    }
    QString title() const
    {
        return (on ? Tr::tr("Check in on %1") : Tr::tr("Clear %1")).arg(QLocale().toString(date, Tr::tr("d MMMM")));
    }
    Changed run(Scope& scope) const { return setDay(scope.context, Layout(scope.settings), user, date, on); }
};

struct GetDay {
    QByteArray user;
    QDate date;

    void describe(Signature& signature)
    {
        signature.reads("checkin.get", Tr::tr("Tells whether a day is marked."))
            .required("user", user)
            .required("date", date);
    }
    DayState run(Scope& scope) const { return getDay(scope.context, Layout(scope.settings), user, date); }
};

struct ReadMonth {
    QByteArray user;
    Month month;

    void describe(Signature& signature)
    {
        signature
            .reads("checkin.month", Tr::tr("Gives a month's days, their count, the first one and the longest run."))
            .required("user", user)
            .required("month", month);
    }
    MonthSummary run(Scope& scope) const { return summarise(scope.context, Layout(scope.settings), user, month); }
};

} // namespace lab::checkin
