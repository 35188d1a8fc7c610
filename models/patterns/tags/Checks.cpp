#include "models/doctor/CommonChecks.h"
#include "models/patterns/Cast.h"
#include "models/patterns/tags/Operations.h"
#include "models/patterns/tags/Pattern.h"
#include "models/redis/Tr.h"

namespace lab::tags {

using doctor::Care;

namespace {

void checkPosts(doctor::Exam& exam, const doctor::Patients& patients)
{
    doctor::checkLinks(exam, patients, exam.keys("tags.ofPost"), exam.keys("tags.ofTag"),
                       Tr::tr("The post %1 lists the tag %2, but the tag does not list the post."));
}

void checkTags(doctor::Exam& exam, const doctor::Patients& patients)
{
    doctor::checkLinks(exam, patients, exam.keys("tags.ofTag"), exam.keys("tags.ofPost"),
                       Tr::tr("The tag %1 lists the post %2, but the post does not list the tag."));
}

Batch plantOneWay(Scope& scope)
{
    const QByteArray post = cast::pick(cast::products(), scope.context.random) + "-review";
    return Batch().add("SADD", Layout(scope.settings).tagsOf(post), "testing");
}

} // namespace

Care care()
{
    return {
        {{"tags.ofPost", checkPosts}, {"tags.ofTag", checkTags}},
        {{doctor::oneWayKind, Tr::tr("One-way link"),
          Tr::tr("A post shows a tag under which it cannot be found, or is found under a tag that it does not show."),
          Tr::tr("The two sides are written in two commands, and the client stopped in between."), "one-way-link",
          plantOneWay}}};
}

} // namespace lab::tags
