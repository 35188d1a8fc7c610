#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patterns/codes/Experiments.h"

namespace lab::codes {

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
    IssuedCode run(Context& context, const Layout& layout) const { return issue(context, layout, phone, recipe); }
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
    Verification run(Context& context, const Layout& layout) const
    {
        return verify(context, layout, phone, code, recipe);
    }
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
    void run(Client& redis, const Layout& layout) const
    {
        redis.commit(Batch().remove(layout.keysOf(phone), KeyType::String));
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
    GuessResult run(Context& context, const Layout& layout) const
    {
        return guess(context, layout, phone, tries, recipe);
    }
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
    Count run(Context& context, const Layout& layout) const
    {
        return {"passed", submitTwice(context, layout, phone, recipe)};
    }
};

} // namespace lab::codes
