#include "models/discovery/Survey.h"
#include "models/patterns/visitors/Pattern.h"
#include "models/redis/Tr.h"

namespace lab::visitors {

namespace {

/// Where there is a key for each page too, that of the page with most days.
KeyTemplate dailyKeys(const discovery::Group& group)
{
    KeyTemplate plain = group.shape.dated(KeyTemplate::Dating::Day);
    const KeyTemplate paged = group.shape.dated(KeyTemplate::Dating::Day, "page");
    if (plain.isUsed() || !paged.isUsed() || group.hasMembers || !group.isHyperLogLog)
        return plain;
    const QByteArrayList pages = group.names(paged);
    const QByteArray busiest =
        *std::max_element(pages.begin(), pages.end(),
                          [&](const QByteArray& a, const QByteArray& b) { return pages.count(a) < pages.count(b); });
    return busiest.contains('<') ? plain : KeyTemplate(QByteArray(paged.text()).replace("<page>", busiest));
}

/// Whether the scores are times of the day that each key is named after, in any zone.
bool areVisitTimes(const discovery::Group& group, const KeyTemplate& keys, TimeUnit unit)
{
    return group.share([&](const discovery::Specimen& specimen) {
        const QDate day = keys.match(specimen.key).value_or(KeyParts()).date;
        const qint64 second = specimen.scores.empty() || !unitOfTime(specimen.scores.front())
                                  ? 0
                                  : static_cast<qint64>(specimen.scores.front()) / perSecond(unit);
        return std::abs(QDateTime::fromSecsSinceEpoch(second).date().daysTo(day)) <= 1;
    }) >= discovery::most;
}

/// Weeks, months and unions of days; or else the further shards of a bitmap.
void addKin(discovery::Claim& claim, const discovery::Groups& ofItsKind, const KeyTemplate& keys)
{
    using namespace discovery;
    const KeyTemplate shards(keys.text() + ":<shard>");
    const auto isShard = [](const QByteArray& name) { return isNumber(name) && name.size() < 8; };
    for (const Group* other : ofItsKind) {
        if (other == claim.groups.front() || other->family != claim.groups.front()->family || keys.prefix().isEmpty()
            || other->shape.dated(KeyTemplate::Dating::Day).isUsed() || !other->shape.prefix().startsWith(keys.prefix())
            || other->shape.columns().empty())
            continue;
        claim.companions.push_back(other);
        if (other->type == KeyType::String && !other->isHyperLogLog && shareOf(other->names(shards), isShard) >= most
            && other->share([](const Specimen& specimen) { return specimen.length <= 1 << 20; }) == 1)
            claim.guess("shardBits", 8 << 20);
    }
}

} // namespace

void recognise(discovery::Survey& survey)
{
    using namespace discovery;
    const auto file = [&](Claim claim, const char* store, const Groups& ofItsKind) {
        const KeyTemplate keys = dailyKeys(*claim.groups.front());
        if (!keys.isUsed())
            return;
        claim.set(store, keys);
        for (const char* unused : {"set", "zset", "bitmap", "hll"})
            claim.guess(unused, "");
        if (store == QByteArray("bitmap"))
            claim.guess("shardBits", "0");
        addKin(claim, ofItsKind, keys);
        survey.file(claim);
    };
    const auto holdsVisitors = [](const Group& group) {
        return shareOf(group.members(), isId) >= most && group.keys.size() > 1 && !group.wordFor(Topic::Records);
    };

    const Groups estimates = survey.hyperLogLogs();
    for (const Group* group : estimates)
        file({*group, Likeness::Certain, Topic::Visitors, Tr::tr("A HyperLogLog for each day.")}, "hll", estimates);
    Groups bitmaps = survey.of(KeyType::String);
    std::erase_if(bitmaps, [](const Group* group) { return group->shareOfValues(isBitmap) < 0.6; });
    for (const Group* group : bitmaps) {
        const bool mayBeMonthly = group->shape.dated(KeyTemplate::Dating::Month, "user").isUsed()
                                  && group->wordFor(Topic::Checkins)
                                  && group->share([](const Specimen& specimen) { return specimen.length <= 4; }) == 1;
        if (!mayBeMonthly)
            file({*group, Likeness::Strong, Topic::Visitors,
                  Tr::tr("A bitmap for each day, and for nobody in particular.")},
                 "bitmap", bitmaps);
    }
    const Groups sets = survey.of(KeyType::Set);
    for (const Group* group : sets)
        file({*group, holdsVisitors(*group) ? Likeness::Likely : Likeness::Possible, Topic::Visitors,
              Tr::tr("A set of ids for each day.")},
             "set", sets);
    const Groups sortedSets = survey.of(KeyType::SortedSet);
    for (const Group* group : sortedSets) {
        if (const std::optional<TimeUnit> unit = group->unitOfScores();
            unit && areVisitTimes(*group, dailyKeys(*group), *unit))
            file(Claim(*group, holdsVisitors(*group) ? Likeness::Likely : Likeness::Possible, Topic::Visitors,
                       Tr::tr("A sorted set for each day, scored by times of that day."))
                     .set("unit", Value<TimeUnit>::format(*unit)),
                 "zset", sortedSets);
    }
}

} // namespace lab::visitors
