#include "models/patterns/limiter/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/limiter/Actions.h"

namespace lab::limiter {
namespace {

/// Fills only fixed windows, as the other two algorithms keep the time of day, which would make each load differ.
Batch demo(Scope& scope)
{
    const Layout layout(scope.settings);
    const qint64 window = std::chrono::milliseconds(layout.window).count();
    return Batch()
        .add("SET", layout.key(Algorithm::Fixed, "mobile"), layout.limit * 2 / 3, "PX", window)
        .add("SET", layout.key(Algorithm::Fixed, "scraper"), 0, "PX", window * 7 / 10);
}

Invocation traffic(Scope& scope, const Focus& focus)
{
    QRandomGenerator& random = scope.context.random;
    const bool inSight = !focus.subject.isEmpty() && demoNames::chance(0.7, random);
    return lab::invoke(Compare{
        {inSight ? focus.subject : demoNames::pick({"mobile", "scraper", "scraper", "shop"}, random), focus.recipe}});
}

void skipAhead(Scope& scope, const QByteArrayList& keys, std::chrono::milliseconds by)
{
    Layout(scope.settings).requireTextbook();
    age(scope.context, keys, by);
}

} // namespace

Pattern pattern()
{
    const auto ofClient = [](KeyType type) {
        return Setting::Key{
            .placeholder = "client", .type = type, .mayBeUnused = true, .mayHaveWindow = type == KeyType::String};
    };
    return {
        .name = "limiter",
        .title = Tr::tr("Rate limiters"),
        .purpose = Tr::tr("A fixed window lets a burst through at its edge; a sliding one does not."),
        .family = Tr::tr("Strings"),
        .type = KeyType::String,
        .settings =
            {{"limiter.fixed", "rate-limiter:<client>", ofClient(KeyType::String),
              Tr::tr("A string that counts, and expires with its window. It may have a <window> too.")},
             {"limiter.sliding", "limit:<client>", ofClient(KeyType::SortedSet),
              Tr::tr("A sorted set of the times of requests.")},
             {"limiter.bucket", "bucket:<client>", ofClient(KeyType::Hash),
              Tr::tr("A hash of tokens, which refill evenly over a window.")},
             {"limiter.limit", "15", Setting::Count{1, 10'000'000}, Tr::tr("How many requests a window allows.")},
             {"limiter.window", "10", Setting::Count{1, 86'400}, Tr::tr("How many seconds a window lasts.")},
             {"limiter.counts", "down", Setting::Choice{{"down", "up"}, true},
              Tr::tr("Whether a fixed window holds the requests that are left, or those that were made.")},
             {"limiter.numbering", "index", Setting::Choice{{"index", "start", "other"}},
              Tr::tr(
                  "What <window> is: Unix seconds divided by the window, the second of its start, or something else.")},
             {"limiter.unit", "microseconds", choiceOfUnit(), Tr::tr("What the sliding window's scores count.")},
             {"limiter.prune", "yes", Setting::Choice{{"yes", "no"}},
              Tr::tr("Whether the naive sliding window removes old requests.")}},
        .actions = actionsOf<Hit, Reset, Compare, Edge, FightForTheLast, ExpireMidway>(),
        .demo = demo,
        .traffic = traffic,
        .skipAhead = skipAhead,
        .races = races(),
        .showAsOptions = {{KeyType::String, "limiter.fixed"}, {KeyType::SortedSet, "limiter.sliding"}},
        .words = {.names = ownWords},
        .recognise = recognise,
        .checks = checks(),
        .fallbackTable = fallbackTable};
}

} // namespace lab::limiter
