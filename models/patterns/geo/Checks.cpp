#include "models/base/Bytes.h"
#include "models/patternkit/checks/CheckContext.h"
#include "models/patterns/geo/Operations.h"
#include "models/patterns/geo/Pattern.h"

namespace lab::geo {

using namespace doctor;

namespace {

constexpr const char* noPositionKind = "no-position";

void checkScores(CheckContext& check, const CheckedKeys& checkedKeys)
{
    constexpr int mostPerKey = 1000;
    Commands reads;
    for (const CheckedKey& each : checkedKeys) {
        reads.emplace_back("ZCOUNT", each.key, leastLikelyScore, endOfScores - 1);
        reads.emplace_back("ZRANGEBYSCORE", each.key, "-inf", leastLikelyScore - 1, "WITHSCORES", "LIMIT", 0,
                           mostPerKey);
        reads.emplace_back("ZRANGEBYSCORE", each.key, endOfScores, "+inf", "WITHSCORES", "LIMIT", 0, mostPerKey);
    }
    const Replies replies = check.ask(reads);
    for (size_t index = 0; index < checkedKeys.size(); ++index) {
        // A set with no position at all has its name by chance.
        if (!replies[3 * index].toBool())
            continue;
        const QByteArray& key = checkedKeys[index].key;
        const QByteArrayList strays = replies[3 * index + 1].toList() + replies[3 * index + 2].toList();
        for (qsizetype pair = 0; pair + 1 < strays.size(); pair += 2) {
            const QByteArray& member = strays[pair];
            check.report(
                {.kind = noPositionKind,
                 .key = key,
                 .message = Tr::tr("%1 has the score %2, which is no likely position.")
                                .arg(toShortText(member), toText(Score::fromReply(strays[pair + 1]).toBytes())),
                 .symptoms = Batch().expect(Command("ZSCORE", key, member), Reply::string(strays[pair + 1])),
                 .repairs = {{Tr::tr("Take it off the map"), Batch().add("ZREM", key, member)}}});
        }
    }
}

Batch plantPlainScore(Scope& scope)
{
    const QByteArray key = Layout(scope.settings).keys.key("couriers");
    return Batch().add(addCommand(key, "ann", {2.35, 48.86})).add("ZADD", key, 5, "bob");
}

} // namespace

Checks checks()
{
    return {{{"geo.key", checkScores}},
            {{noPositionKind,
              Tr::tr("Member with no position"),
              Tr::tr("The member is counted, but no search near its real position finds it."),
              Tr::tr("ZADD has written a rating or a time where GEOADD keeps the position."),
              {},
              plantPlainScore}}};
}

} // namespace lab::geo
