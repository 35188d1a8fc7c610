#include "models/actions/Context.h"

#include <array>

namespace lab {

QByteArray toSeconds(Instant instant)
{
    constexpr qint64 perSecond = 1'000'000;
    const qint64 microseconds = instant.time_since_epoch().count();
    QByteArray fraction = '.' + QByteArray::number(microseconds % perSecond).rightJustified(6, '0');
    while (fraction.endsWith('0') || fraction.endsWith('.'))
        fraction.chop(1);
    return QByteArray::number(microseconds / perSecond) + fraction;
}

QDate dayOf(Instant instant)
{
    return QDateTime::fromSecsSinceEpoch(std::chrono::floor<std::chrono::seconds>(instant).time_since_epoch().count())
        .date();
}

QByteArray Context::uniqueToken()
{
    std::array<quint32, 3> words{};
    random.generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

void write(Context& context, const Batch& batch, Recipe recipe)
{
    if (recipe == Recipe::Safe) {
        context.redis.commit(batch);
        return;
    }
    for (const Command& command : batch.commands())
        context.redis.call(command);
}

} // namespace lab
