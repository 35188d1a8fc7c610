#include "models/patterns/Patterns.h"

#include "models/actions/Suggestion.h"
#include "models/patterns/cache/Pattern.h"
#include "models/patterns/checkin/Pattern.h"
#include "models/patterns/codes/Pattern.h"
#include "models/patterns/counters/Pattern.h"
#include "models/patterns/leaderboard/Pattern.h"
#include "models/patterns/limiter/Pattern.h"
#include "models/patterns/locks/Pattern.h"
#include "models/patterns/org/Pattern.h"
#include "models/patterns/sessions/Pattern.h"
#include "models/patterns/streak/Pattern.h"
#include "models/patterns/strings/Pattern.h"
#include "models/patterns/tags/Pattern.h"
#include "models/patterns/timeline/Pattern.h"
#include "models/patterns/visitors/Pattern.h"

namespace lab {

const std::vector<Pattern>& patterns()
{
    static const std::vector<Pattern> all{
        sessions::pattern(), leaderboard::pattern(), checkin::pattern(),  streak::pattern(),  visitors::pattern(),
        org::pattern(),      tags::pattern(),        timeline::pattern(), strings::pattern(), codes::pattern(),
        cache::pattern(),    counters::pattern(),    limiter::pattern(),  locks::pattern(),
    };
    return all;
}

const Pattern& patternNamed(const QByteArray& name)
{
    for (const Pattern& pattern : patterns()) {
        if (pattern.name == name)
            return pattern;
    }
    refuseUnknown(Tr::tr("unknown pattern %1"), name, namesOf(patterns()));
}

Settings defaultSettings()
{
    std::vector<Setting> settings;
    for (const Pattern& pattern : patterns())
        settings.insert(settings.end(), pattern.settings.begin(), pattern.settings.end());
    return Settings(settings);
}

} // namespace lab
