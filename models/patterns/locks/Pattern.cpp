#include "models/patterns/locks/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patternkit/data/Expiry.h"
#include "models/patterns/locks/Actions.h"

namespace lab::locks {
namespace {

/// Puts the demo lock on the current server, which is the only node where there are no others.
Batch demo(Scope& scope)
{
    return Batch().add("SET", Layout(scope.settings).keys.key(demoResource), demoToken, "PX", 30'000);
}

/// The rivals keep asking, and whoever has the lock lets it go before long.
Invocation traffic(Scope& scope, const Focus& focus)
{
    ownNodes(scope);
    QRandomGenerator& random = scope.context.random;
    LockRequest request{focus.subject.isEmpty() ? QByteArray(demoResource) : focus.subject,
                        demoNames::pick(rivals(), random), focus.recipe};
    for (const ServerGroup::Answer& answer :
         serverGroupOf(scope.context, scope).ask(Command("GET", Layout(scope.settings).keys.key(request.resource)))) {
        const QByteArray token = answer.isSound() ? answer.replies.front().toBytes() : QByteArray();
        if (token.startsWith(request.client + '-'))
            return lab::invoke(Release{request, token});
    }
    return lab::invoke(Acquire{request, 2000, 1});
}

void skipAhead(Scope& scope, const QByteArrayList& keys, std::chrono::milliseconds by)
{
    ownNodes(scope);
    skipByExpiries(scope, keys, by);
    if (endpointsOf(scope).empty())
        return;

    // A node holds nothing but locks, so one SCAN finds them all.
    ServerGroup servers = serverGroupOf(scope.context, scope);
    QByteArrayList held;
    for (const ServerGroup::Answer& answer :
         servers.ask(Command("SCAN", 0, "MATCH", Layout(scope.settings).keys.glob(), "COUNT", 100'000))) {
        if (answer.isSound())
            held << answer.replies.front()[1].toList();
    }
    servers.ask(shortenExpiries(sortedUnique(held), by));
}

} // namespace

Pattern pattern()
{
    return {
        .name = "locks",
        .title = Tr::tr("Locks"),
        .purpose = Tr::tr("Redlock: whoever a majority of independent servers agree on holds the lock."),
        .family = Tr::tr("Strings"),
        .type = KeyType::String,
        .settings =
            {{"locks.key", "lock:<resource>",
              Setting::Key{.placeholder = "resource",
                           .type = KeyType::String,
                           .typeSetting = "locks.holder",
                           .mayBeSingle = true,
                           .holdsTokens = true},
              Tr::tr("A string on each node: the holder's random token, with an expiry.")},
             {"locks.holder", "token", Setting::Choice{{"token", "constant", "hash"}, true},
              Tr::tr("What a lock holds: a random token, always 1, or a hash of its holders.")},
             {"locks.servers", "", Setting::Servers(),
              Tr::tr("The nodes' URLs, separated by commas. Empty for the sandbox's nodes, or the current server.")},
             {"locks.tries", "3", Setting::Count{1, Layout::mostTries},
              Tr::tr("How often a client asks before it gives up.")},
             {"locks.retryDelay", "200", Setting::Count{0, 60'000},
              Tr::tr("A client waits a half to the whole of so many milliseconds between tries.")},
             {"locks.timeout", "100", Setting::Count{1, 5000}, Tr::tr("How many milliseconds a node has to answer.")},
             {"locks.nodes", "5", Setting::Count{1, 9}, Tr::tr("How many nodes the sandbox starts.")}},
        .actions = actionsOf<Acquire, Release, Extend, Clear, SetNode, Try>(),
        .demo = demo,
        .traffic = traffic,
        .skipAhead = skipAhead,
        .races = races(),
        .words = {.names = ownWords},
        .recognise = recognise,
        .checks = checks(),
        .fallbackTable = fallbackTable};
}

} // namespace lab::locks
