#include "models/patterns/locks/Operations.h"

#include "models/base/Bytes.h"
#include "models/layout/KeyCache.h"
#include "models/patternkit/data/Expiry.h"
#include "models/redis/client/Lua.h"

namespace lab::locks {
namespace {

std::vector<bool> agreeing(const ServerGroup::Answers& answers)
{
    std::vector<bool> agrees;
    for (const ServerGroup::Answer& answer : answers)
        agrees.push_back(answer.isSound()
                         && (answer.replies.front().toBytes() == "OK" || answer.replies.front().toBool()));
    return agrees;
}

/// Calls `vote`, which asks the nodes, and works out the round from their answers and the time that they took.
Round holdRound(const LockRequest& request, const QByteArray& token, qint64 ttl,
                const std::function<ServerGroup::Answers()>& vote)
{
    const auto start = std::chrono::steady_clock::now(); // Nobody can set this clock back.
    const ServerGroup::Answers answers = vote();
    Round round{.token = token,
                .voted = agreeing(answers),
                .quorum = quorumOf(std::ssize(answers), request.recipe),
                .ttl = ttl,
                .taken =
                    std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start).count()};
    for (size_t node = 0; node < answers.size(); ++node) {
        if (!answers[node].problem.isEmpty())
            round.problems << Tr::tr("node %1: %2").arg(QString::number(node + 1), answers[node].problem);
    }

    return round;
}

/// Names the nodes whose key has another type, for which SET NX gives the same answer as for a lock that is held.
QStringList wrongTypes(Context& context, ServerGroup& servers, const QByteArray& key)
{
    const auto quiet = context.redis.gate().bookkeeping();
    QStringList problems;
    int node = 0;
    for (const ServerGroup::Answer& answer : servers.ask(Command("STRLEN", key))) {
        ++node;
        if (answer.problem.startsWith("WRONGTYPE"))
            problems << Tr::tr("node %1: %2").arg(QString::number(node), answer.problem);
    }
    return problems;
}

/// Returns the value that a client writes. Two clients in the same millisecond get the same naive token.
QByteArray tokenFor(Context& context, const Layout& layout, const LockRequest& request)
{
    if (layout.holder == Holder::Constant)
        return "1";
    if (request.recipe == Recipe::Naive)
        return QByteArray::number(
            std::chrono::floor<std::chrono::milliseconds>(context.now()).time_since_epoch().count());
    const bool namesClient = !request.client.isEmpty() && !layout.keys.isBare();
    return (namesClient ? request.client + '-' : QByteArray()) + context.uniqueToken();
}

/// A crash between the two commands leaves a lock that never expires.
ServerGroup::Answers takeNaively(ServerGroup& servers, const QByteArray& key, const QByteArray& token, qint64 ttl)
{
    ServerGroup::Answers answers = servers.ask(Command("SETNX", key, token));
    servers.ask(Command("PEXPIRE", key, ttl), agreeing(answers));
    return answers;
}

ServerGroup::Answers takeSafely(ServerGroup& servers, const QByteArray& key, const QByteArray& token, qint64 ttl)
{
    return servers.ask(Command("SET", key, token, "NX", "PX", ttl));
}

/// Between the GET and the DEL, the lock may have become somebody else's.
ServerGroup::Answers releaseNaively(ServerGroup& servers, const QByteArray& key, const QByteArray& token)
{
    return servers.ask(Command("DEL", key), holders(servers, key, token));
}

ServerGroup::Answers releaseSafely(ServerGroup& servers, const QByteArray& key, const QByteArray& token)
{
    return servers.ask(luaCall("delete-if-mine.lua", {key}, {token}));
}

ServerGroup::Answers extendNaively(ServerGroup& servers, const QByteArray& key, const QByteArray& token, qint64 ttl)
{
    return servers.ask(Command("PEXPIRE", key, ttl), holders(servers, key, token));
}

ServerGroup::Answers extendSafely(ServerGroup& servers, const QByteArray& key, const QByteArray& token, qint64 ttl)
{
    return servers.ask(luaCall("locks/extend.lua", {key}, {token, QByteArray::number(ttl)}));
}

/// Takes back the votes of a lost round. The safe recipe asks every node, as one that was silent may yet set the key,
/// unless locks hold a constant, which there may be another client's.
void withdraw(ServerGroup& servers, const Layout& layout, const QByteArray& key, const Round& round, Recipe recipe)
{
    if (recipe == Recipe::Safe && layout.holder == Holder::Token)
        releaseSafely(servers, key, round.token);
    else
        servers.ask(Command("DEL", key), round.voted);
}

} // namespace

qint64 quorumOf(qint64 nodes, Recipe recipe)
{
    return recipe == Recipe::Safe ? nodes / 2 + 1 : std::min(nodes, (nodes + 1) / 2 + 1);
}

std::vector<bool> holders(ServerGroup& servers, const QByteArray& key, const QByteArray& token)
{
    std::vector<bool> holds;
    for (const ServerGroup::Answer& answer : servers.ask(Command("GET", key)))
        holds.push_back(answer.isSound() && answer.replies.front().toOptional() == token);
    return holds;
}

Round acquire(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request, qint64 ttl)
{
    requireLifetime("ttl", ttl);
    const QByteArray key = layout.stringKey(request.resource);
    const auto take = request.recipe == Recipe::Safe ? takeSafely : takeNaively;
    for (qint64 tries = 1;; ++tries) {
        const QByteArray token = tokenFor(context, layout, request);
        Round round = holdRound(request, token, ttl, [&] { return take(servers, key, token, ttl); });
        context.emitEvent(LockEvent{LockEvent::Kind::Acquiring, request, context.now(), round});
        if (round.isWon())
            return round;

        withdraw(servers, layout, key, round, request.recipe);
        if (tries >= layout.tries) {
            round.problems << wrongTypes(context, servers, key);
            return round;
        }
        const qint64 delay = std::chrono::microseconds(layout.retryDelay).count();
        context.sleep(std::chrono::microseconds(context.random.bounded(delay / 2, delay + 1)));
    }
}

qint64 release(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request,
               const QByteArray& token)
{
    const Instant start = context.now();
    const auto giveUp = request.recipe == Recipe::Safe ? releaseSafely : releaseNaively;
    const std::vector<bool> deleted = agreeing(giveUp(servers, layout.stringKey(request.resource), token));
    context.emitEvent(LockEvent{LockEvent::Kind::Released, request, start, {token, deleted}});
    return std::count(deleted.begin(), deleted.end(), true);
}

Round extend(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request,
             const QByteArray& token, qint64 ttl)
{
    requireLifetime("ttl", ttl);
    const QByteArray key = layout.stringKey(request.resource);
    const auto prolong = request.recipe == Recipe::Safe ? extendSafely : extendNaively;
    Round round = holdRound(request, token, ttl, [&] { return prolong(servers, key, token, ttl); });
    context.emitEvent(LockEvent{LockEvent::Kind::Extending, request, context.now(), round});
    return round;
}

void clear(Context& context, ServerGroup& servers, const Layout& layout, const QByteArray& resource)
{
    const QByteArray key = layout.keys.key(resource);
    // Any key's name fits a bare placeholder, and this cannot be undone.
    if (layout.keys.isBare() && context.redis.call("EXISTS", key).toBool()
        && keysBelongingTo(context.redis, {layout.keys}, {key}).isEmpty())
        refuse(Tr::tr("%1 does not expire or holds no token, so it is no lock.").arg(toShortText(key)));
    servers.ask(Command("DEL", key));
    context.emitEvent(LockEvent{LockEvent::Kind::Cleared, {resource}, context.now()});
}

} // namespace lab::locks
