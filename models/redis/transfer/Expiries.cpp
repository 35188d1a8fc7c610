#include "models/redis/transfer/Expiries.h"

#include <QDateTime>

namespace lab {
namespace {

qint64 millisecondsOf(const Reply& time)
{
    return time.isError() ? QDateTime::currentMSecsSinceEpoch()
                          : time[0].toInteger() * 1000 + time[1].toInteger() / 1000;
}

/// Redis 6.2 only tells the time that is left. That gives the exact moment if the clock reads the same before and
/// after. Returns the indexes of the keys for which it did not.
QList<qsizetype> bracketWithClock(Client& client, const QByteArrayList& keys, const QList<qsizetype>& indexes,
                                  std::vector<std::optional<qint64>>& expiries)
{
    Commands commands{Command("TIME")};
    for (const qsizetype index : indexes)
        commands.insert(commands.end(), {Command("PTTL", keys[index]), Command("TIME")});
    const Replies replies = client.tryPipeline(commands);
    QList<qsizetype> inexact;
    size_t place = 1;
    for (const qsizetype index : indexes) {
        const qint64 before = millisecondsOf(replies[place - 1]);
        if (!replies[place].isError() && replies[place].toInteger() >= 0)
            expiries[static_cast<size_t>(index)] = before + replies[place].toInteger();
        if (before != millisecondsOf(replies[place + 1]))
            inexact << index;
        place += 2;
    }
    return inexact;
}

} // namespace

qint64 serverTime(Client& client)
{
    const auto quiet = client.gate().bookkeeping();
    return millisecondsOf(client.tryPipeline({Command("TIME")}).front());
}

std::vector<std::optional<qint64>> expiriesOf(Client& client, const QByteArrayList& keys)
{
    const bool absolute = client.has(Feature::AbsoluteExpiries);
    std::vector<std::optional<qint64>> expiries;
    QList<qsizetype> inexact;
    const Replies replies = client.pipeline(commandPerKey(absolute ? "PEXPIRETIME" : "PTTL", keys));
    const qint64 now = absolute ? 0 : serverTime(client);
    for (const Reply& reply : replies) {
        const bool expires = reply.toInteger() >= 0;
        if (expires && !absolute)
            inexact << std::ssize(expiries);
        expiries.push_back(expires ? std::optional(now + reply.toInteger()) : std::nullopt);
    }
    constexpr int mostAttempts = 4;
    for (int attempt = 0; attempt < mostAttempts && !inexact.isEmpty(); ++attempt)
        inexact = bracketWithClock(client, keys, inexact, expiries);
    return expiries;
}

} // namespace lab
