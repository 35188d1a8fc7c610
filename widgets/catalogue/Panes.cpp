#include "widgets/catalogue/Panes.h"

#include "widgets/page/FallbackPane.h"
#include "widgets/patterns/cache/CachePane.h"
#include "widgets/patterns/checkin/CheckinPane.h"
#include "widgets/patterns/codes/CodesPane.h"
#include "widgets/patterns/counters/CountersPane.h"
#include "widgets/patterns/leaderboard/LeaderboardPane.h"
#include "widgets/patterns/limiter/LimiterPane.h"
#include "widgets/patterns/locks/LocksPane.h"
#include "widgets/patterns/org/OrgPane.h"
#include "widgets/patterns/sessions/SessionsPane.h"
#include "widgets/patterns/streak/StreakPane.h"
#include "widgets/patterns/strings/StringsPane.h"
#include "widgets/patterns/tags/TagsPane.h"
#include "widgets/patterns/timeline/TimelinePane.h"
#include "widgets/patterns/visitors/VisitorsPane.h"

namespace lab {
namespace {

template <class P>
Pane* make(OpenServer& server, const Pattern& pattern)
{
    return new P(server, pattern);
}

} // namespace

Pane* createPane(OpenServer& server, const Pattern& pattern)
{
    static const std::map<QByteArray, Pane* (*)(OpenServer&, const Pattern&)> makers{
        {"sessions", make<sessions::SessionsPane>},
        {"leaderboard", make<leaderboard::LeaderboardPane>},
        {"checkin", make<checkin::CheckinPane>},
        {"org", make<org::OrgPane>},
        {"tags", make<tags::TagsPane>},
        {"streak", make<streak::StreakPane>},
        {"visitors", make<visitors::VisitorsPane>},
        {"timeline", make<timeline::TimelinePane>},
        {"strings", make<strings::StringsPane>},
        {"codes", make<codes::CodesPane>},
        {"cache", make<cache::CachePane>},
        {"counters", make<counters::CountersPane>},
        {"limiter", make<limiter::LimiterPane>},
        {"locks", make<locks::LocksPane>},
    };
    if (const std::optional<FallbackTable> fallbackTable =
            pattern.fallbackTable != nullptr ? pattern.fallbackTable(server.settings()) : std::nullopt)
        return new FallbackPane(server, pattern, *fallbackTable);
    return makers.at(pattern.name)(server, pattern);
}

} // namespace lab
