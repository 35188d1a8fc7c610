#include "models/patterns/visitors/Actions.h"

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

PerStore CountVisitors::run(Scope& scope) const
{
    if (through && *through < date)
        refuse(Tr::tr("through: %1 is before %2").arg(through->toString(Qt::ISODate), date.toString(Qt::ISODate)));
    return askEachStore(scope, count, date, through.value_or(date));
}

PerStore Memory::run(Scope& scope) const
{
    return askEachStore(scope, memory, date, date);
}

} // namespace lab::visitors
