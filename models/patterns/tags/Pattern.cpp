#include "models/patterns/tags/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/tags/Actions.h"

namespace lab::tags {
namespace {

/// Each line is a post, and then its tags.
constexpr std::array demoPosts{
    "hot-keys redis caching scaling",
    "ttl-tips redis caching",
    "stampede redis caching",
    "cdn-basics caching",
    "sharding scaling redis",
    "replicas scaling sql",
    "indexes sql",
    "joins sql",
    "scripts lua redis",
    "rate-limits lua redis",
    "mocks lua testing",
    "signals qt",
    "models qt sql",
    "threads qt testing",
    "fixtures testing",
    "位图 redis",
    "load-tests testing scaling",
    "1 1 2 3 4 5", // This is the example in the documentation.
};

Batch demo(Scope& scope)
{
    const Layout layout(scope.settings);
    Batch batch;
    for (const char* line : demoPosts) {
        const QByteArrayList words = QByteArray(line).split(' ');
        addLinks(batch, layout, words.first(), words.mid(1));
    }
    return batch;
}

/// Authors add tags to their posts and take them off again.
Invocation traffic(Scope& scope, const Focus& focus)
{
    QRandomGenerator& random = scope.context.random;
    const auto randomLine = [&] {
        return QByteArray(demoPosts.at(random.bounded(quint32{demoPosts.size() - 1}))).split(' ');
    };
    const QByteArray post = randomLine().first();
    const QByteArrayList own = of(scope.context, Layout(scope.settings), post);
    if (own.size() > 1 + random.bounded(2))
        return lab::invoke(Unlink{post, {demoNames::pick(own, random)}, focus.recipe});
    return lab::invoke(Link{post, {randomLine().last()}, focus.recipe});
}

} // namespace

Pattern pattern()
{
    return {.name = "tags",
            .title = Tr::tr("Tag graph"),
            .purpose = Tr::tr("Each link is stored twice, so that either end can find the other."),
            .family = Tr::tr("Sets"),
            .type = KeyType::Set,
            .settings = {{"tags.ofPost", "post:<post>:tag",
                          Setting::Key{.placeholder = "post", .type = KeyType::Set, .typeSetting = "tags.postType"},
                          Tr::tr("A set of each post's tags.")},
                         {"tags.ofTag", "tag:<tag>:post",
                          Setting::Key{.placeholder = "tag", .type = KeyType::Set, .typeSetting = "tags.tagType"},
                          Tr::tr("A set of each tag's posts.")},
                         {"tags.postType", "set", Setting::Choice{{"set", "zset"}, true},
                          Tr::tr("The type of a post's key.")},
                         {"tags.tagType", "set", Setting::Choice{{"set", "zset"}, true},
                          Tr::tr("The type of a tag's key.")}},
            .actions = actionsOf<Link, Unlink, TagsOf, FindPosts, FindRelated, RenameTag, Remove, InterruptLink>(),
            .demo = demo,
            .traffic = traffic,
            .races = races(),
            .showAsOptions = {{KeyType::Set, "tags.ofPost"}, {KeyType::Set, "tags.ofTag"}},
            .words = {.names = ownWords},
            .recognise = recognise,
            .checks = checks(),
            .readOnlyReason = [](const Settings& settings) { return Layout(settings).readOnlyReason(); }};
}

} // namespace lab::tags
