#include "models/patterns/counters/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/counters/Actions.h"

namespace lab::counters {
namespace {

Batch demo(Scope& scope)
{
    const KeyTemplate keys = Layout(scope.settings).keys;
    return Batch()
        .add("SET", keys.key("clicks"), 18'204)
        .add("SET", keys.key("downloads"), 931)
        .add("SET", keys.key("likes"), 4'417)
        .add("SET", keys.key("the-limit"), std::numeric_limits<qint64>::max());
}

Invocation traffic(Scope& scope, const Focus& focus)
{
    return lab::invoke(
        Add{demoNames::pick({"clicks", "clicks", "clicks", "likes", "likes", "downloads"}, scope.context.random),
            {1},
            focus.recipe});
}

} // namespace

Pattern pattern()
{
    return {.name = "counters",
            .title = Tr::tr("Counters"),
            .purpose =
                Tr::tr("INCR never loses a count, but without persistence a crash loses all since the last save."),
            .family = Tr::tr("Strings"),
            .type = KeyType::String,
            .settings = {{"counters.key", "counter:<name>",
                          Setting::Key{.placeholder = "name", .type = KeyType::String, .mayBeSingle = true},
                          Tr::tr("A string that holds an integer of 64 bits.")}},
            .actions = actionsOf<Add, Get, Set, Remove, Save, Restore, Race>(),
            .demo = demo,
            .traffic = traffic,
            .races = races(),
            .showAsOptions = {{KeyType::String, "counters.key"}},
            .words = {.names = ownWords, .related = {statisticWords}},
            .recognise = recognise};
}

} // namespace lab::counters
