#include "models/base/Tr.h"
#include "models/patternkit/recognition/DiscoveryContext.h"
#include "models/patterns/streak/Pattern.h"

namespace lab::streak {

using namespace discovery;

const Vocabulary ownWords("streak* login logon signin sign checkin* attend* active activity presence");

void recognise(DiscoveryContext& context)
{
    const QDate epoch(1970, 1, 1);
    const QDate usualLaunch(2021, 1, 1);
    for (const KeyGroup* group : context.groups(KeyType::String)) {
        const KeyTemplate keys = group->shape.named("user");
        qint64 longest = 0;
        for (const KeySample& sample : group->samples)
            longest = std::max(longest, sample.length);
        const auto fitsDaysSince = [&](QDate launch) { return longest <= launch.daysTo(context.today()) / 8 + 1; };
        if (!keys.isUsed() || !group->shape.hasNames() || group->shape.isDated()
            || group->shareOfValues(isBitmap) < most || !fitsDaysSince(epoch))
            continue;
        context.propose(
            Candidate(*group, Likeness::Possible, ownWords,
                      Tr::tr("Bitmaps, one for each name, that are short enough for each bit to be a day."))
                .because(Tr::tr("They do not tell the day of bit 0: set streak.launch."))
                .set("key", keys)
                .guess("launch", ValueSyntax<QDate>::format(fitsDaysSince(usualLaunch) ? usualLaunch : epoch)));
    }
}

} // namespace lab::streak
