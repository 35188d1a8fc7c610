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
    KeyTemplate sentLately;
    qint64 ttl;
    qint64 attempts;
    qint64 resend;
};

struct Issued {
    QByteArray code;
    qint64 ttl = 0;
};

enum class Status { Ok, Wrong, Expired, Locked };

/// Witnessed for each submission.
struct Verification {
    QByteArray phone;
    Status status = Status::Ok;
};

QByteArray randomCode(QRandomGenerator& random);

Issued issue(Context& context, const Layout& layout, const QByteArray& phone, Recipe recipe);
Verification verify(Context& context, const Layout& layout, const QByteArray& phone, const QByteArray& code,
                    Recipe recipe);

} // namespace lab::codes

namespace lab {

template <>
struct ValueSyntax<codes::Status> : ChoiceSyntax<codes::Status> {
    static constexpr const char* hint = "ok|wrong|expired|locked";
};

} // namespace lab
