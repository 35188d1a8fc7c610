#include "models/patterns/locks/Operations.h"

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

/// Times `vote`, which asks the nodes.
Round holdRound(const LockRequest& request, const QByteArray& token, qint64 ttl, const std::function<ServerGroup::Answers()>& vote)
{
    const auto start = std::chrono::steady_clock::now(); // which nobody can set back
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

/// SET NX gives the same answer for a key of another type as for a lock that is held.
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

/// Two clients in the same millisecond get the same naive token.
QByteArray tokenFor(Context& context, const LockRequest& request)
{
    if (request.recipe == Recipe::Naive)
        return QByteArray::number(
            std::chrono::floor<std::chrono::milliseconds>(context.now()).time_since_epoch().count());
    return (request.client.isEmpty() ? QByteArray() : request.client + '-') + context.uniqueToken();
}

ServerGroup::Answers take(ServerGroup& servers, const QByteArray& key, const QByteArray& token, qint64 ttl, Recipe recipe)
{
    if (recipe == Recipe::Safe)
        return servers.ask(Command("SET", key, token, "NX", "PX", ttl));
    ServerGroup::Answers answers = servers.ask(Command("SETNX", key, token));
    servers.ask(Command("PEXPIRE", key, ttl), agreeing(answers)); // a crash before this leaves the lock for ever
    return answers;
}

ServerGroup::Answers giveUp(ServerGroup& servers, const QByteArray& key, const QByteArray& token, Recipe recipe)
{
    if (recipe == Recipe::Safe)
        return servers.ask(luaCall("delete-if-mine.lua", {key}, {token}));
    return servers.ask(Command("DEL", key), holders(servers, key, token)); // by then it may be somebody else's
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
    for (qint64 tries = 1;; ++tries) {
        const QByteArray token = layout.holder == Holder::Constant
                                     ? "1"
                                     : tokenFor(context, layout.keys.isBare() ? LockRequest{.recipe = request.recipe} : request);
        Round round = holdRound(request, token, ttl, [&] { return take(servers, key, token, ttl, request.recipe); });
        context.emitEvent(Happening{Happening::Kind::Acquiring, request, context.now(), round});
        if (round.isWon())
            return round;

        // On every node, as one that was silent may yet set the key. A constant there may be another client's.
        if (request.recipe == Recipe::Safe && layout.holder == Holder::Token)
            giveUp(servers, key, token, request.recipe);
        else
            servers.ask(Command("DEL", key), round.voted);
        if (tries >= layout.tries) {
            round.problems << wrongTypes(context, servers, key);
            return round;
        }
        const qint64 delay = std::chrono::microseconds(layout.retryDelay).count();
        context.sleep(std::chrono::microseconds(context.random.bounded(delay / 2, delay + 1)));
    }
}

qint64 release(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request, const QByteArray& token)
{
    const Instant start = context.now();
    const std::vector<bool> deleted = agreeing(giveUp(servers, layout.stringKey(request.resource), token, request.recipe));
    context.emitEvent(Happening{Happening::Kind::Released, request, start, {token, deleted}});
    return std::count(deleted.begin(), deleted.end(), true);
}

Round extend(Context& context, ServerGroup& servers, const Layout& layout, const LockRequest& request, const QByteArray& token,
             qint64 ttl)
{
    requireLifetime("ttl", ttl);
    const QByteArray key = layout.stringKey(request.resource);
    Round round = holdRound(request, token, ttl, [&] {
        if (request.recipe == Recipe::Safe)
            return servers.ask(luaCall("locks/extend.lua", {key}, {token, QByteArray::number(ttl)}));
        return servers.ask(Command("PEXPIRE", key, ttl), holders(servers, key, token));
    });
    context.emitEvent(Happening{Happening::Kind::Extending, request, context.now(), round});
    return round;
}

void clear(Context& context, ServerGroup& servers, const Layout& layout, const QByteArray& resource)
{
    const QByteArray key = layout.keys.key(resource);
    // Any key's name fits a bare placeholder, and this cannot be undone.
    if (layout.keys.isBare() && context.redis.call("EXISTS", key).toBool()
        && sift(context.redis, {layout.keys}, {key}).isEmpty())
        refuse(Tr::tr("%1 does not expire or holds no token, so it is no lock.").arg(toShortText(key)));
    servers.ask(Command("DEL", key));
    context.emitEvent(Happening{Happening::Kind::Cleared, {resource}, context.now()});
}

} // namespace lab::locks
