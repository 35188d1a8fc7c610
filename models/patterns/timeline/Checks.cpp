#include "models/base/Tr.h"
#include "models/patternkit/checks/CommonChecks.h"
#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/timeline/Operations.h"
#include "models/patterns/timeline/Pattern.h"

namespace lab::timeline {

using namespace doctor;

namespace {

void checkFollowers(CheckContext& check, const CheckedKeys& checkedKeys)
{
    checkLinks(check, checkedKeys, check.keys("timeline.followers"), check.keys("timeline.following"),
               Tr::tr("%1 has the follower %2, who does not list them as followed."));
}

void checkFollowing(CheckContext& check, const CheckedKeys& checkedKeys)
{
    checkLinks(check, checkedKeys, check.keys("timeline.following"), check.keys("timeline.followers"),
               Tr::tr("%1 follows %2, who does not list them as a follower."));
}

void checkTrimmed(CheckContext& check, const CheckedKeys& checkedKeys, const char* setting)
{
    if (const qint64 keep = check.count("timeline.keep"); keep > 0)
        checkLengths(check, checkedKeys, check.keys(setting).criteria().type, keep, "untrimmed");
}

QByteArray newcomer(Scope& scope)
{
    const QByteArray person = demoNames::pick(demoNames::people(), scope.context.random);
    return person + QByteArray::number(scope.context.random.bounded(10, 100));
}

Batch plantOneWayFollow(Scope& scope)
{
    return Batch().add("SADD", Layout(scope.settings).following.key(newcomer(scope)), "amara");
}

Batch plantUntrimmed(Scope& scope)
{
    const Layout layout(scope.settings);
    requireWithin("timeline.keep", layout.keep, 1, 10'000);
    const qint64 now = std::chrono::floor<std::chrono::seconds>(scope.context.now()).time_since_epoch().count();
    QByteArrayList entries;
    for (qint64 number = 0; number < layout.keep + 50; ++number)
        entries << TimelineEntry::encode(QByteArray::number(number), "amara", "Still here.", now - 60 * number);
    return Batch().addEach(Command("RPUSH", layout.home.key(newcomer(scope))), entries);
}

} // namespace

Checks checks()
{
    return {{{"timeline.followers", checkFollowers},
             {"timeline.following", checkFollowing},
             {"timeline.home",
              [](CheckContext& check, const CheckedKeys& keys) { checkTrimmed(check, keys, "timeline.home"); }},
             {"timeline.own",
              [](CheckContext& check, const CheckedKeys& keys) { checkTrimmed(check, keys, "timeline.own"); }}},
            {{oneWayKind, Tr::tr("One-way follow"),
              Tr::tr("Somebody follows a user and gets none of their posts, or gets them and cannot unfollow."),
              Tr::tr("The two sides are written in two commands, and the client stopped in between."), "one-way-link",
              plantOneWayFollow},
             {"untrimmed",
              Tr::tr("Untrimmed timeline"),
              Tr::tr("It grows with every post, for entries that nobody scrolls to."),
              Tr::tr("A push is not followed by a trim."),
              {},
              plantUntrimmed}}};
}

} // namespace lab::timeline
