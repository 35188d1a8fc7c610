#pragma once

#include "models/actions/Context.h"
#include "models/layout/Settings.h"

namespace lab::codes {

struct Layout {
    explicit Layout(const Settings& settings)
        : code(settings.keyTemplate("codes.key")), wrongTries(settings.relative("codes.key", 0)),
          sentLately(settings.relative("codes.key", 1)), ttl(settings.count("codes.ttl")),
          attempts(settings.count("codes.attempts")), resend(settings.count("codes.resend"))
    {}

    QByteArrayList keysOf(const QByteArray& phone) const
    {
        return {code.key(phone), wrongTries.key(phone), sentLately.key(phone)};
    }

    KeyTemplate code;
    KeyTemplate wrongTries;
    KeyTemplate sentLately; ///< A key that exists for as long as no new code may be sent.
    qint64 ttl;             ///< How many seconds a code lives.
    qint64 attempts;        ///< How many wrong tries lock a code.
    qint64 resend;          ///< How many seconds must pass before the next code.
};

struct IssuedCode {
    QByteArray code;
    qint64 ttl = 0;
    LAB_RESULT_FIELDS(code, ttl)
};

enum class Status { Ok, Wrong, Expired, Locked };

/// The result of a submission, which is also emitted as an event.
struct Verification {
    QByteArray phone;
    Status status = Status::Ok;
    LAB_RESULT_FIELDS(status)
};

QByteArray randomCode(QRandomGenerator& random);

/// Stores a new code. The safe recipe refuses if the last one was sent too recently.
IssuedCode issue(Context& context, const Layout& layout, const QByteArray& phone, Recipe recipe);
/// Checks a code, and uses it up if it is right.
Verification verify(Context& context, const Layout& layout, const QByteArray& phone, const QByteArray& code,
                    Recipe recipe);

} // namespace lab::codes

namespace lab {

template <>
struct ValueSyntax<codes::Status> : ChoiceSyntax<codes::Status> {
    static constexpr const char* hint = "ok|wrong|expired|locked";
};

} // namespace lab
