#include "models/patterns/strings/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patternkit/data/Expiry.h"
#include "models/patterns/strings/Actions.h"

namespace lab::strings {
namespace {

Batch demo(Scope& scope)
{
    const KeyTemplate keys = Layout(scope.settings).keys;
    return Batch()
        .add("SET", keys.key("banner"), "Free shipping today", "EX", 600)
        .add("SET", keys.key("flash-sale"), "teapot", "EX", 90)
        .add("SET", keys.key("greeting"), "你好, world")
        .add("SET", keys.key("in-stock"), 42)
        .add("SET", keys.key("profile"),
             R"({"name":"Amara","city":"Lagos","likes":["chess","green tea","night trains"]})")
        .add("SET", keys.key("typing"), "mira", "EX", 30);
}

Invocation traffic(Scope& scope, const Focus& /*focus*/)
{
    QRandomGenerator& random = scope.context.random;
    const QByteArray name = "cart:" + demoNames::pick(demoNames::people().first(8), random);
    const QByteArray product = demoNames::pick(demoNames::products(), random);
    return lab::invoke(Set{name,
                           product,
                           {.ttl = random.bounded(3, 20),
                            .only = demoNames::chance(0.5, random) ? std::optional(Only::New) : std::nullopt}});
}

} // namespace

Pattern pattern()
{
    return {.name = "strings",
            .title = Tr::tr("Strings and expiry"),
            .purpose = Tr::tr("A string can expire, refuse to be overwritten, and keep room to grow."),
            .family = Tr::tr("Strings"),
            .type = KeyType::String,
            .settings = {{"strings.key", "str:<name>", Setting::Key{.placeholder = "name", .type = KeyType::String},
                          Tr::tr("A string for each name.")}},
            .actions = actionsOf<Set, SetMany, Get, Append, Expire, Remove, Grow>(),
            .demo = demo,
            .traffic = traffic,
            .skipAhead = skipByExpiries,
            .showAsOptions = {{KeyType::String, "strings.key"}}};
}

} // namespace lab::strings
