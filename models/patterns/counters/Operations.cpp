#include "models/patterns/counters/Operations.h"

#include "models/actions/Experiments.h"
#include "models/base/Bytes.h"

#include <QtNumeric>

namespace lab::counters {
namespace {

/// Loses whatever another client adds between the GET and the SET.
Amount addNaively(Context& context, const Layout& layout, const QByteArray& name, Amount by)
{
    const QByteArray key = layout.keys.key(name);
    Amount sum;
    if (qAddOverflow(get(context, layout, name).value, by.value, &sum.value))
        refuse(Tr::tr("The sum would overflow 64 bits: %1 is left as it was.").arg(toShortText(key)));
    context.redis.call("SET", key, sum.value, "KEEPTTL");
    return sum;
}

Amount addSafely(Context& context, const Layout& layout, const QByteArray& name, Amount by)
{
    const QByteArray key = layout.keys.key(name);
    const Command increment = by.value == 1 ? Command("INCR", key) : Command("INCRBY", key, by.value);
    const Reply sum = context.redis.tryPipeline({increment}).front();
    if (sum.isError("ERR"))
        throw Failure(Failure::Kind::Server,
                      Tr::tr("%1: %2 is left as it was.").arg(toText(sum.toBytes()), toShortText(key)));
    if (sum.isError())
        throw context.redis.failureOf(increment, sum);
    return {sum.toInteger()};
}

} // namespace

std::optional<Amount> Amount::from(const QByteArray& text)
{
    const qint64 value = text.toLongLong();
    return QByteArray::number(value) == text ? std::optional(Amount{value}) : std::nullopt;
}

Amount add(Context& context, const Layout& layout, const QByteArray& name, Amount by, Recipe recipe)
{
    return (recipe == Recipe::Safe ? addSafely : addNaively)(context, layout, name, by);
}

Amount get(Context& context, const Layout& layout, const QByteArray& name)
{
    const QByteArray key = layout.keys.key(name);
    const QByteArray text = context.redis.call("GET", key).toOptional().value_or("0");
    const std::optional<Amount> amount = Amount::from(text);
    if (!amount)
        refuse(Tr::tr("%1 holds %2, which is not an integer of 64 bits.").arg(toShortText(key), toShortText(text)));
    return *amount;
}

RaceTally race(Context& context, const Layout& layout, const QByteArray& name, int clients, qint64 each, Recipe recipe)
{
    const qint64 before = get(context, layout, name).value;
    runConcurrently(context, clients, [&](Context& own, int index) {
        for (qint64 count = 0; count < each; ++count) {
            add(own, layout, name, {1}, recipe);
            if (index == 0)
                context.progress(count, each);
        }
    });
    RaceTally raced{clients * each};
    qSubOverflow(get(context, layout, name).value, before, &raced.counted); // It overflows only after a foreign write.
    return raced;
}

} // namespace lab::counters

namespace lab {

counters::Amount ValueSyntax<counters::Amount>::parse(const QByteArray& text)
{
    const std::optional<counters::Amount> amount = counters::Amount::from(text);
    if (!amount)
        refuse(Tr::tr("%1 is not a plain integer from -9223372036854775808 to 9223372036854775807")
                   .arg(toWord(text.left(80))));
    return *amount;
}

} // namespace lab
