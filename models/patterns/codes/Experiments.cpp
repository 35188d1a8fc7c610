#include "models/patterns/codes/Experiments.h"

namespace lab::codes {
namespace {

QByteArray pendingCode(Context& context, const Layout& layout, const QByteArray& phone)
{
    const auto quiet = context.redis.gate().bookkeeping();
    if (const Reply code = context.redis.call("GET", layout.code.key(phone)); !code.isNil())
        return code.toBytes();
    return issue(context, layout, phone, Recipe::Naive).code; // The naive recipe does not wait to resend.
}

} // namespace

GuessResult guess(Context& context, const Layout& layout, const QByteArray& phone, qint64 tries, Recipe recipe)
{
    requireWithin("tries", tries, 0, 10'000);
    const QByteArray right = pendingCode(context, layout, phone);
    GuessResult guessed;
    for (qint64 made = 0; made < tries;) {
        const QByteArray code = randomCode(context.random);
        if (code == right)
            continue;
        const Status status = verify(context, layout, phone, code, recipe).status;
        guessed.wrong += status == Status::Wrong ? 1 : 0;
        guessed.locked += status == Status::Locked ? 1 : 0;
        ++made;
    }
    guessed.status = verify(context, layout, phone, right, recipe).status;
    return guessed;
}

qint64 submitTwice(Context& context, const Layout& layout, const QByteArray& phone, Recipe recipe)
{
    const QByteArray code = pendingCode(context, layout, phone);
    qint64 passed = 0;
    const auto submit = [&] {
        if (verify(context, layout, phone, code, recipe).status == Status::Ok)
            ++passed;
    };
    const auto holding = context.redis.gate().holding(beforeWrite(1, submit));
    submit();
    return passed;
}

} // namespace lab::codes
