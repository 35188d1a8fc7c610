#include "widgets/patterns/Panes.h"

#include "widgets/patterns/checkin/CheckinPane.h"
#include "widgets/patterns/leaderboard/LeaderboardPane.h"
#include "widgets/patterns/org/OrgPane.h"
#include "widgets/patterns/sessions/SessionsPane.h"
#include "widgets/patterns/tags/TagsPane.h"

namespace lab {
namespace {

template <class P>
Pane* make(Server& server, const Pattern& pattern)
{
    return new P(server, pattern);
}

} // namespace

Pane* createPane(Server& server, const Pattern& pattern)
{
    static const std::map<QByteArray, Pane* (*)(Server&, const Pattern&)> makers{
        {"sessions", make<sessions::SessionsPane>},
        {"leaderboard", make<leaderboard::LeaderboardPane>},
        {"checkin", make<checkin::CheckinPane>},
        {"org", make<org::OrgPane>},
        {"tags", make<tags::TagsPane>},
    };
    return makers.at(pattern.name)(server, pattern);
}

} // namespace lab
