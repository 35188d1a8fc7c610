#include "models/discovery/Survey.h"
#include "models/patterns/streak/Pattern.h"
#include "models/redis/Tr.h"

namespace lab::streak {

void recognise(discovery::Survey& survey)
{
    using namespace discovery;
    const QDate epoch(1970, 1, 1);
    const QDate usualLaunch(2021, 1, 1);
    for (const Group* group : survey.of(KeyType::String)) {
        const KeyTemplate keys = group->shape.named("user");
        qint64 longest = 0;
        for (const Specimen& specimen : group->specimens)
            longest = std::max(longest, specimen.length);
        const auto fitsDaysSince = [&](QDate launch) { return longest <= launch.daysTo(survey.today()) / 8 + 1; };
        if (!keys.isUsed() || !group->shape.hasNames() || group->shape.isDated()
            || group->shareOfValues(isBitmap) < most || !fitsDaysSince(epoch))
            continue;
        survey.file(Claim(*group, Likeness::Possible, Topic::Streaks,
                          Tr::tr("Bitmaps, one for each name, that are short enough for each bit to be a day."))
                        .because(Tr::tr("They do not tell the day of bit 0: set streak.launch."))
                        .set("key", keys)
                        .guess("launch", Value<QDate>::format(fitsDaysSince(usualLaunch) ? usualLaunch : epoch)));
    }
}

} // namespace lab::streak
