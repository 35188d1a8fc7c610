#pragma once

#include "models/actions/Action.h"
#include "models/patterns/codes/Experiments.h"
#include "models/base/Bytes.h"

namespace lab::codes {

inline QJsonValue toJson(Status status)
{
    return lab::toJson(ValueSyntax<Status>::format(status));
}

inline QJsonValue toJson(const Issued& issued)
{
    return QJsonObject{{"code", lab::toJson(issued.code)}, {"ttl", issued.ttl}};
}

inline QJsonValue toJson(const Verification& verdict)
{
    return QJsonObject{{"status", toJson(verdict.status)}};
}

inline QJsonValue toJson(const Guessed& guessed)
{
    return QJsonObject{{"wrong", guessed.wrong}, {"locked", guessed.locked}, {"status", toJson(guessed.status)}};
}

struct Issue {
    QByteArray phone;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.declare("codes.issue", Tr::tr("Makes a code of six digits for a phone."), {.writes = true})
            .required("phone", phone)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Send a code to %1").arg(toShortText(phone)); }
    Issued run(Scope& scope) const { return issue(scope.context, Layout(scope.settings), phone, recipe); }
};

struct Verify {
    QByteArray phone;
    QByteArray code;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.declare("codes.verify", Tr::tr("Checks a code, and uses it up if it is right."), {.writes = true})
            .required("phone", phone)
            .required("code", code)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Verify %1").arg(toShortText(code)); }
    Verification run(Scope& scope) const { return verify(scope.context, Layout(scope.settings), phone, code, recipe); }
};

struct Revoke {
    QByteArray phone;

    void describe(Signature& signature)
    {
        signature
            .declare("codes.revoke", Tr::tr("Deletes a phone's code, its wrong tries and its wait."), {.writes = true})
            .required("phone", phone);
    }
    QString title() const { return Tr::tr("Revoke the code of %1").arg(toShortText(phone)); }
    void run(Scope& scope) const
    {
        scope.context.redis.commit(Batch().remove(Layout(scope.settings).keysOf(phone), KeyType::String));
    }
};

struct Guess {
    QByteArray phone;
    qint64 tries = 50;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature
            .declare("codes.guess", Tr::tr("Guesses a pending code wrong so many times, and then right."),
                     {.writes = true, .bulk = true})
            .demonstrates()
            .required("phone", phone)
            .optional("tries", tries)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Guess the code"); }
    Guessed run(Scope& scope) const { return guess(scope.context, Layout(scope.settings), phone, tries, recipe); }
};

struct SubmitTwice {
    QByteArray phone;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.declare("codes.submitTwice", Tr::tr("Submits a pending code twice at once."), {.writes = true})
            .demonstrates()
            .required("phone", phone)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Submit twice at once"); }
    Count run(Scope& scope) const
    {
        return {"passed", submitTwice(scope.context, Layout(scope.settings), phone, recipe)};
    }
};

} // namespace lab::codes
