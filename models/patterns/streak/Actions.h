#pragma once

#include "models/actions/Action.h"
#include "models/patterns/streak/Operations.h"

namespace lab::streak {

inline QJsonValue toJson(const Run& run)
{
    return QJsonObject{{"from", lab::toJson(run.from)}, {"days", run.days}};
}

inline QJsonValue toJson(const Runs& runs)
{
    return QJsonObject{{"longest", runs.longest.days}, {"current", runs.current.days}, {"runs", lab::toJson(runs.all)}};
}

inline QJsonValue toJson(const Hop& hop)
{
    return QJsonObject{{"bit", hop.seeksOne ? 1 : 0}, {"from", hop.from}, {"found", hop.found}};
}

inline QJsonValue toJson(const Walk& walk)
{
    return QJsonObject{{"longest", walk.longest}, {"hops", lab::toJson(walk.hops)}};
}

struct Mark {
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
    Flag run(Scope& scope) const { return {"changed", mark(scope.context, Layout(scope.settings), user, date, on)}; }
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
    Runs run(Scope& scope) const
    {
        const Layout layout(scope.settings);
        return runsIn(scope.context.redis.call(bitsRead(layout, user)).toBytes(), layout.launch,
                      dayOf(at.value_or(scope.context.now())));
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
    Walk run(Scope& scope) const { return walk(scope.context, Layout(scope.settings), user); }
};

} // namespace lab::streak
