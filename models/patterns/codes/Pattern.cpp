#include "models/patterns/codes/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patternkit/data/Expiry.h"
#include "models/patterns/codes/Actions.h"

namespace lab::codes {
namespace {

/// Returns one of the numbers that are set aside for fiction.
QByteArray phoneNumber(int index)
{
    return "555-01" + QByteArray::number(index).rightJustified(2, '0');
}

Batch demo(Scope& scope)
{
    const Layout layout(scope.settings);
    const auto seconds = [&](int percent) { return std::max<qint64>(1, layout.ttl * percent / 100); };
    return Batch()
        .add("SET", layout.code.key(phoneNumber(1)), "004217", "EX", layout.ttl)
        .add("SET", layout.code.key(phoneNumber(2)), "731904", "EX", seconds(70))
        .add("SET", layout.wrongTries.key(phoneNumber(2)), std::min<qint64>(2, layout.attempts), "EX", seconds(70))
        .add("SET", layout.code.key(phoneNumber(3)), "588260", "EX", seconds(45))
        .add("SET", layout.wrongTries.key(phoneNumber(3)), layout.attempts, "EX", seconds(45))
        .add("SET", layout.code.key(phoneNumber(4)), "190355", "EX", seconds(12));
}

/// People ask for a code, and mostly type it right.
Invocation traffic(Scope& scope, const Focus& focus)
{
    QRandomGenerator& random = scope.context.random;
    const Layout layout(scope.settings);
    const QByteArray phone = phoneNumber(random.bounded(10, 40));
    const Reply state = scope.context.redis.call("MGET", layout.code.key(phone), layout.sentLately.key(phone));
    if (state[0].isNil() && state[1].isNil())
        return lab::invoke(Issue{phone, focus.recipe});
    const bool right = !state[0].isNil() && demoNames::chance(0.3, random);
    return lab::invoke(Verify{phone, right ? state[0].toBytes() : randomCode(random), focus.recipe});
}

} // namespace

Pattern pattern()
{
    constexpr qint64 mostSeconds = 1'000'000'000;
    return {
        .name = "codes",
        .title = Tr::tr("Verification codes"),
        .purpose = Tr::tr("A code expires, works once, and cannot be guessed for ever."),
        .family = Tr::tr("Strings"),
        .type = KeyType::String,
        .settings = {{"codes.key", "code:<phone>",
                      Setting::Key{"phone", KeyTemplate::Dating::None, {"{*}:attempts", "{*}:resend"}, KeyType::String},
                      Tr::tr("A string of six digits for each phone.")},
                     {"codes.ttl", "600", Setting::Count{1, mostSeconds}, Tr::tr("How many seconds a code lives.")},
                     {"codes.attempts", "5", Setting::Count{1}, Tr::tr("How many wrong tries lock a code.")},
                     {"codes.resend", "60", Setting::Count{0, mostSeconds},
                      Tr::tr("How many seconds must pass before the next code.")}},
        .actions = actionsOf<Issue, Verify, Revoke, Guess, SubmitTwice>(),
        .demo = demo,
        .traffic = traffic,
        .skipAhead = skipByExpiries,
        .races = races(),
        .showAsOptions = {{KeyType::String, "codes.key"}},
        .words = {.names = ownWords},
        .recognise = recognise,
        .checks = checks()};
}

} // namespace lab::codes
