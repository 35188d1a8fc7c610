#pragma once

#include "models/actions/Action.h"
#include "models/patterns/checkin/Operations.h"

/// The actions that gestures and scripts can run. Each struct holds its arguments, and runs one of the operations.
namespace lab::checkin {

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
    Flag run(Context& context, const Layout& layout) const
    {
        return {"changed", setDay(context, layout, user, date, on)};
    }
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
    Flag run(Context& context, const Layout& layout) const { return {"on", getDay(context, layout, user, date)}; }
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
    MonthSummary run(Context& context, const Layout& layout) const { return summarise(context, layout, user, month); }
};

} // namespace lab::checkin
