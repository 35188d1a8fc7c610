#include "models/patterns/codes/Operations.h"

#include "models/base/Bytes.h"
#include "models/redis/client/Lua.h"

namespace lab::codes {
namespace {

/// Sends a new code as often as anybody asks.
void issueNaively(Context& context, const Layout& layout, const QByteArray& phone, const QByteArray& code)
{
    context.redis.commit(Batch().add("SET", layout.code.key(phone), code, "EX", layout.ttl));
    const auto quiet = context.redis.gate().bookkeeping(); // Tries that the safe recipe counted were for the old code.
    context.redis.commit(Batch().remove({layout.wrongTries.key(phone)}, KeyType::String));
}

void issueSafely(Context& context, const Layout& layout, const QByteArray& phone, const QByteArray& code)
{
    const Reply waitMs =
        evaluate(context.redis, "codes/issue.lua",
                 {{layout.code.key(phone)}, {layout.wrongTries.key(phone)}, {layout.sentLately.key(phone)}},
                 {code, QByteArray::number(layout.ttl), QByteArray::number(layout.resend)});
    if (waitMs.toInteger() > 0)
        refuse(Tr::tr("Too soon to resend: %1 got a code less than %2 seconds ago. Wait %3 s.")
                   .arg(toShortText(phone), grouped(layout.resend), grouped((waitMs.toInteger() + 999) / 1000)));
}

/// Counts no tries, and lets in whoever reads the code before it is deleted.
Status verifyNaively(Context& context, const QByteArray& key, const QByteArray& code)
{
    const Reply stored = context.redis.call("GET", key);
    if (stored.isNil())
        return Status::Expired;
    if (stored.toBytes() != code)
        return Status::Wrong;
    context.redis.call("DEL", key);
    return Status::Ok;
}

Status verifySafely(Context& context, const Layout& layout, const QByteArray& phone, const QByteArray& code)
{
    const Reply status =
        evaluate(context.redis, "codes/verify.lua", {{layout.code.key(phone)}, {layout.wrongTries.key(phone)}},
                 {code, QByteArray::number(layout.attempts), QByteArray::number(layout.ttl)});
    return ValueSyntax<Status>::parse(status.toBytes());
}

} // namespace

QByteArray randomCode(QRandomGenerator& random)
{
    return QByteArray::number(random.bounded(1'000'000)).rightJustified(6, '0');
}

IssuedCode issue(Context& context, const Layout& layout, const QByteArray& phone, Recipe recipe)
{
    IssuedCode issued{randomCode(context.random), layout.ttl};
    (recipe == Recipe::Safe ? issueSafely : issueNaively)(context, layout, phone, issued.code);
    return issued;
}

Verification verify(Context& context, const Layout& layout, const QByteArray& phone, const QByteArray& code,
                    Recipe recipe)
{
    Verification verdict{phone, recipe == Recipe::Safe ? verifySafely(context, layout, phone, code)
                                                       : verifyNaively(context, layout.code.key(phone), code)};
    context.emitEvent(verdict);
    return verdict;
}

} // namespace lab::codes
