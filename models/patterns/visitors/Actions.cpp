#include "models/patterns/visitors/Actions.h"

#include "models/base/Bytes.h"
#include "models/layout/KeyCache.h"
#include "models/patterns/visitors/Counting.h"

namespace lab::visitors {
namespace {

using StoreQuestion = qint64 (*)(Context&, const Layout&, Store, const Days&);

PerStore askEachStore(Scope& scope, StoreQuestion question, QDate from, QDate through)
{
    const Layout layout(scope.settings);
    Days days = [&] {
        const auto quiet = scope.context.redis.gate().bookkeeping();
        std::vector<KeyTemplate> sought = layout.searched();
        if (from == through)
            std::erase_if(sought, [](const KeyTemplate& each) { return each.placeholder().isEmpty(); });
        return within(layout.daysAmong(findKeys(scope.context.redis, sought).keys), from, through);
    }();
    days.try_emplace(from);

    PerStore answers;
    for (size_t index = 0; index < stores.size(); ++index) {
        scope.context.progress(static_cast<qint64>(index), stores.size());
        if (layout.has(stores[index]))
            answers.numbers[index] = question(scope.context, layout, stores[index], days);
    }
    return answers;
}

} // namespace

QJsonValue toJson(const PerStore& result)
{
    const auto [set, zset, bitmap, hll] = result.numbers;
    return QJsonObject{{"set", lab::toJson(set)},
                       {"zset", lab::toJson(zset)},
                       {"bitmap", lab::toJson(bitmap)},
                       {"hll", lab::toJson(hll)}};
}

QJsonValue toJson(const Visitors& result)
{
    return QJsonObject{{"users", lab::toJson(result.users)}, {"total", result.total}};
}

QJsonValue toJson(const Measured& result)
{
    return QJsonObject{{"counts", toJson(result.counts)}, {"bytes", toJson(result.bytes)}};
}

QString Visit::title() const
{
    return Tr::tr("Visit by %1").arg(toShortText(user));
}

PerStore CountVisitors::run(Scope& scope) const
{
    if (through && *through < date)
        refuse(Tr::tr("through: %1 is before %2").arg(through->toString(Qt::ISODate), date.toString(Qt::ISODate)));
    return askEachStore(scope, count, date, through.value_or(date));
}

qint64 Simulate::undoBytes(Scope& /*scope*/) const
{
    constexpr qint64 bytesPerVisitor = 400;
    return users <= mostSimulated ? users * bytesPerVisitor : 0;
}

PerStore Memory::run(Scope& scope) const
{
    return askEachStore(scope, memory, date, date);
}

Measured Measure::run(Scope& scope) const
{
    simulation.run(scope);
    scope.context.progress = [](qint64, qint64) {};
    return {CountVisitors{simulation.date}.run(scope), Memory{simulation.date}.run(scope)};
}

} // namespace lab::visitors
