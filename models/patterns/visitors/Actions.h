#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patterns/visitors/Operations.h"

namespace lab::visitors {

/// One number for each Store that the layout has.
struct PerStore {
    std::array<std::optional<qint64>, stores.size()> numbers{};
};

/// The number of visitors and the memory of each store, after a simulation.
struct Measured {
    PerStore counts;
    PerStore bytes;

    LAB_RESULT_FIELDS(counts, bytes)
};

QJsonValue toJson(const PerStore& result);

struct RecordVisit {
    QByteArray user;
    QDate date;
    std::optional<Instant> registered;

    void describe(Signature& signature)
    {
        signature.writes("visitors.visit", Tr::tr("Notes a visit in each store."))
            .required("user", user)
            .required("date", date)
            .optional("registered", registered);
    }
    QString title() const { return Tr::tr("Visit by %1").arg(toShortText(user)); }
    Flag run(Context& context, const Layout& layout) const
    {
        return {"bit", visit(context, layout, user, date, registered)};
    }
};

struct CountVisitors {
    QDate date;
    std::optional<QDate> through;

    void describe(Signature& signature)
    {
        signature
            .declare("visitors.count", Tr::tr("Counts the different visitors of a day or a range in each store."),
                     {.bulk = true})
            .required("date", date)
            .optional("through", through);
    }
    PerStore run(Scope& scope) const;
};

struct Who {
    QDate date;
    qint64 count = 1000;

    void describe(Signature& signature)
    {
        signature.reads("visitors.who", Tr::tr("Lists a day's visitors, from its set."))
            .required("date", date)
            .optional("count", count);
    }
    Visitors run(Context& context, const Layout& layout) const { return who(context, layout, date, count); }
};

struct Simulate {
    QDate date;
    qint64 users = 0;

    void describe(Signature& signature)
    {
        signature
            .declare("visitors.simulate", Tr::tr("Lets so many users visit, with ids from 0."),
                     {.writes = true, .recorded = true, .bulk = true})
            .demonstrates()
            .required("date", date)
            .required("users", users);
    }
    QString title() const { return counted(users, Tr::tr("Simulate %1 visitor"), Tr::tr("Simulate %1 visitors")); }
    /// Allows 400 bytes for each visitor.
    qint64 undoBytes() const { return users <= mostSimulated ? users * 400 : 0; }
    void run(Context& context, const Layout& layout) const { simulate(context, layout, date, users); }
};

struct Memory {
    QDate date;

    void describe(Signature& signature)
    {
        signature
            .declare("visitors.memory", Tr::tr("Gives the bytes that each store takes for a day, by MEMORY USAGE."),
                     {.bulk = true})
            .required("date", date);
    }
    PerStore run(Scope& scope) const;
};

/// Simulates, counts and measures. It is meant for a scratch server, and scripts cannot call it.
struct Measure {
    Simulate simulation;

    void describe(Signature& signature) { signature.declare("visitors.measure", {}, {.writes = true}).demonstrates(); }
    QString title() const { return simulation.title(); }
    Measured run(Scope& scope) const
    {
        scope.run(simulation);
        scope.context.progress = [](qint64, qint64) {};
        return {scope.run(CountVisitors{simulation.date}), scope.run(Memory{simulation.date})};
    }
};

} // namespace lab::visitors
