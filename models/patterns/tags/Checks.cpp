#include "models/base/Tr.h"
#include "models/patternkit/checks/CommonChecks.h"
#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/tags/Operations.h"
#include "models/patterns/tags/Pattern.h"

namespace lab::tags {

using namespace doctor;

namespace {

void checkPosts(CheckContext& check, const CheckedKeys& checkedKeys)
{
    checkLinks(check, checkedKeys, check.keys("tags.ofPost"), check.keys("tags.ofTag"),
               Tr::tr("The post %1 lists the tag %2, but the tag does not list the post."));
}

void checkTags(CheckContext& check, const CheckedKeys& checkedKeys)
{
    checkLinks(check, checkedKeys, check.keys("tags.ofTag"), check.keys("tags.ofPost"),
               Tr::tr("The tag %1 lists the post %2, but the post does not list the tag."));
}

Batch plantOneWay(Scope& scope)
{
    const QByteArray post = demoNames::pick(demoNames::products(), scope.context.random) + "-review";
    return Batch().add("SADD", Layout(scope.settings).tagsOf(post), "testing");
}

} // namespace

Checks checks()
{
    return {
        {{"tags.ofPost", checkPosts}, {"tags.ofTag", checkTags}},
        {{oneWayKind, Tr::tr("One-way link"),
          Tr::tr("A post shows a tag under which it cannot be found, or is found under a tag that it does not show."),
          Tr::tr("The two sides are written in two commands, and the client stopped in between."), "one-way-link",
          plantOneWay}}};
}

} // namespace lab::tags
