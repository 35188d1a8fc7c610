#include "models/patterns/Patterns.h"

#include "models/actions/Suggestion.h"
#include "models/common/Language.h"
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

#include <map>
#include <mutex>

namespace lab {

const std::vector<Pattern>& patterns()
{
    // One list for each language, as titles are in it. None is ever dropped, so references stay good.
    static std::mutex mutex;
    static std::map<Language, std::vector<Pattern>> lists;
    const std::scoped_lock lock(mutex);
    std::vector<Pattern>& all = lists[currentLanguage()];
    if (!all.empty())
        return all;
    all = {
        sessions::pattern(), leaderboard::pattern(), checkin::pattern(),  streak::pattern(),  visitors::pattern(),
        org::pattern(),      tags::pattern(),        timeline::pattern(), strings::pattern(), codes::pattern(),
        cache::pattern(),    counters::pattern(),    limiter::pattern(),  locks::pattern(),
    };
    for (Pattern& pattern : all)
        pattern.settings.push_back(
            {pattern.name + ".ignore", "", Setting::Globs(),
             Tr::tr("Globs of keys that fit a template and are something else, with spaces between.")});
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

bool draws(const Pattern& pattern, const Settings& settings, const QByteArray& key, KeyType type)
{
    const std::vector<KeyTemplate> templates = settings.templatesOf(pattern.name);
    return std::any_of(templates.begin(), templates.end(), [&](const KeyTemplate& each) {
        return each.match(key) && (!each.isBare() || each.sieve().type == type);
    });
}

bool isTextbook(const Pattern& pattern, const Settings& settings)
{
    return settings.formOf(pattern.name) == Settings(pattern.settings).formOf(pattern.name);
}

std::vector<Tool> tools()
{
    return {{overviewPane, Tr::tr("Overview")},
            {doctorPane, Tr::tr("Doctor")},
            {keysPane, Tr::tr("Keys")},
            {consolePane, Tr::tr("Console")},
            {racesPane, Tr::tr("Race lab")}};
}

QByteArrayList paneNames()
{
    return namesOf(patterns()) + namesOf(tools());
}

QByteArray paneNamed(const QByteArray& name)
{
    if (!paneNames().contains(name))
        refuseUnknown(Tr::tr("unknown pane %1"), name, paneNames());
    return name;
}

Settings defaultSettings()
{
    std::vector<Setting> settings;
    for (const Pattern& pattern : patterns())
        settings.insert(settings.end(), pattern.settings.begin(), pattern.settings.end());
    return Settings(settings);
}

} // namespace lab
