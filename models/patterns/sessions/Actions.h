#pragma once

#include "models/actions/Action.h"
#include "models/patterns/sessions/Experiments.h"
#include "models/base/Bytes.h"

namespace lab::sessions {

struct Owner {
    std::optional<QByteArray> user;
};

QJsonValue toJson(const Owner& owner);
QJsonValue toJson(const Session& session);
QJsonValue toJson(const SessionList& list);
QJsonValue toJson(const BurstResult& result);
QJsonValue toJson(const InterruptedClean& result);

struct Touch {
    QByteArray token;
    QByteArray user;
    std::optional<QByteArray> item;
    std::optional<Instant> at;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature
            .writes("sessions.touch", Tr::tr("Logs a token in or notes that it was seen, and that it viewed an item."))
            .required("token", token)
            .required("user", user)
            .optional("item", item)
            .optional("at", at)
            .optional("recipe", recipe);
    }
    QString title() const;
    void run(Scope& scope) const;
};

struct Check {
    QByteArray token;

    void describe(Signature& signature)
    {
        signature.reads("sessions.check", Tr::tr("Gives a token's user.")).required("token", token);
    }
    Owner run(Scope& scope) const { return {check(scope.context, Layout(scope.settings), token)}; }
};

struct Viewed {
    QByteArray token;

    void describe(Signature& signature)
    {
        signature.reads("sessions.viewed", Tr::tr("Lists the items that a token has viewed, newest first."))
            .required("token", token);
    }
    Names run(Scope& scope) const;
};

struct List {
    qint64 offset = 0;
    qint64 count = 100;

    void describe(Signature& signature)
    {
        signature.reads("sessions.list", Tr::tr("Lists sessions, newest first."))
            .optional("offset", offset)
            .optional("count", count);
    }
    SessionList run(Scope& scope) const { return list(scope.context, Layout(scope.settings), offset, count); }
};

struct Logout {
    QByteArray token;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("sessions.logout", Tr::tr("Removes a session from all three keys."))
            .required("token", token)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Log out %1").arg(toShortText(token)); }
    void run(Scope& scope) const { logout(scope.context, Layout(scope.settings), token, recipe); }
};

struct Clean {
    std::optional<qint64> limit; ///< The default is the setting sessions.limit.
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature
            .declare("sessions.clean", Tr::tr("Removes the oldest sessions above the limit, 100 at a time."),
                     {.writes = true, .recorded = true, .bulk = true})
            .optional("limit", limit)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Clean sessions"); }
    qint64 undoBytes(Scope& scope) const;
    Count run(Scope& scope) const;
};

struct Assign {
    QByteArray token;
    QByteArray user;

    void describe(Signature& signature)
    {
        signature.writes("sessions.assign", Tr::tr("Gives a session to another user."))
            .required("token", token)
            .required("user", user);
    }
    QString title() const { return Tr::tr("Give %1 to %2").arg(toShortText(token), toShortText(user)); }
    void run(Scope& scope) const { assign(scope.context, Layout(scope.settings), token, user); }
};

struct Forget {
    QByteArray token;
    QByteArray item;

    void describe(Signature& signature)
    {
        signature.writes("sessions.forget", Tr::tr("Removes one viewed item."))
            .required("token", token)
            .required("item", item);
    }
    QString title() const { return Tr::tr("Forget %1").arg(toShortText(item)); }
    void run(Scope& scope) const { forget(scope.context, Layout(scope.settings), token, item); }
};

struct Renew {
    QByteArray token;

    void describe(Signature& signature)
    {
        signature
            .declare("sessions.renew", Tr::tr("Gives a session that is a single key its full time again."),
                     {.writes = true, .recorded = true, .asksFirst = true})
            .required("token", token);
    }
    QString title() const { return Tr::tr("Renew %1").arg(toShortText(token)); }
    void run(Scope& scope) const;
};

struct Burst {
    QByteArray token;
    QByteArray user;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature
            .writes("sessions.burst", Tr::tr("Views the items 0 to 29 within one second, and tells which were lost."))
            .demonstrates()
            .required("token", token)
            .required("user", user)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("View 30 items at once"); }
    BurstResult run(Scope& scope) const { return burst(scope.context, Layout(scope.settings), token, user, recipe); }
};

struct InterruptClean {
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature
            .writes("sessions.interruptClean",
                    Tr::tr("Cleans away one session while the oldest one's user comes back."))
            .demonstrates()
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Return during cleaning"); }
    InterruptedClean run(Scope& scope) const { return interruptClean(scope.context, Layout(scope.settings), recipe); }
};

} // namespace lab::sessions
