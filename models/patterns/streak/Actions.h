#pragma once

#include "models/actions/Action.h"
#include "models/patterns/streak/Operations.h"

namespace lab::streak {

inline QJsonValue toJson(const Runs& runs)
{
    return QJsonObject{{"longest", runs.longest.days}, {"current", runs.current.days}, {"runs", lab::toJson(runs.all)}};
}

struct MarkDay {
    QByteArray user;
    QDate date;
    bool on = true;

    void describe(Signature& signature)
    {
        signature.writes("streak.mark", Tr::tr("Marks or clears one day of a user's logins."))
            .required("user", user)
            .required("date", date)
            .optional("on", on);
    }
    QString title() const
    {
        return (on ? Tr::tr("Log in on %1") : Tr::tr("Clear %1")).arg(QLocale().toString(date, Tr::tr("d MMMM")));
    }
    Flag run(Context& context, const Layout& layout) const
    {
        return {"changed", mark(context, layout, user, date, on)};
    }
};

struct ReadRuns {
    QByteArray user;
    std::optional<Instant> at;

    void describe(Signature& signature)
    {
        signature.reads("streak.runs", Tr::tr("Gives the runs of days in a row, the longest and the current one."))
            .required("user", user)
            .optional("at", at);
    }
    Runs run(Context& context, const Layout& layout) const
    {
        return runsIn(context.redis.call(bitsRead(layout, user)).toBytes(), layout.launch,
                      dayOf(at.value_or(context.now())));
    }
};

struct WalkRuns {
    QByteArray user;

    void describe(Signature& signature)
    {
        signature.declare("streak.walk", Tr::tr("Finds the longest run by hopping with BITPOS."), {.bulk = true})
            .required("user", user);
    }
    QString title() const { return Tr::tr("Walk the runs"); }
    RunWalk run(Context& context, const Layout& layout) const { return walk(context, layout, user); }
};

} // namespace lab::streak
