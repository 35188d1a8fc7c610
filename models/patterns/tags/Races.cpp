#include "models/patterns/tags/Actions.h"
#include "models/patterns/tags/Pattern.h"

namespace lab::tags {

namespace {

using racing::RaceResult;
using racing::RaceSetup;

RaceResult bothDirectionsAgree(Scope& scope, const racing::FinishedOrder& /*finish*/)
{
    const Layout layout(scope.settings);
    for (const QByteArray& tag : QByteArrayList{"redis", "lua"}) {
        const Replies sides = scope.context.redis.pipeline(
            {Command("SISMEMBER", layout.tagsOf("1"), tag), Command("SISMEMBER", layout.postsOf(tag), "1")});
        if (sides[0] != sides[1])
            return {false, Tr::tr("Post 1 has the tag %1, but the tag does not know the post.").arg(toText(tag))};
    }
    return {true, Tr::tr("Both directions agree.")};
}

RaceSetup oneWayLink(Recipe recipe, int /*clients*/)
{
    return {.participants = {racing::participant(Link{"1", {"redis"}, recipe}),
                             racing::participant(Link{"1", {"lua"}, recipe})},
            .hazard = racing::Turn::Kind::Crash,
            .keys = {"post:1:tag", "tag:redis:post", "tag:lua:post"},
            .judge = bothDirectionsAgree};
}

} // namespace

std::vector<racing::Race> races()
{
    return {{"one-way-link", Tr::tr("The one-way link"),
             Tr::tr("Two clients tag a post, and one may crash at any point. Both directions must agree."),
             oneWayLink}};
}

} // namespace lab::tags
