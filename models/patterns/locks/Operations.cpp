#include "models/patterns/locks/Operations.h"

#include "models/layout/KeyCensus.h"
#include "models/patterns/Expiry.h"
#include "models/redis/Lua.h"

namespace lab::locks {
namespace {

std::vector<bool> agreeing(const Fleet::Answers& answers)
{
    std::vector<bool> agrees;
    for (const Fleet::Answer& answer : answers)
        agrees.push_back(answer.isSound()
                         && (answer.replies.front().toBytes() == "OK" || answer.replies.front().toBool()));
    return agrees;
}

/// Times `vote`, which asks the nodes.
Round holdRound(const Claim& claim, const QByteArray& token, qint64 ttl, const std::function<Fleet::Answers()>& vote)
{
    const auto start = std::chrono::steady_clock::now(); // which nobody can set back
    const Fleet::Answers answers = vote();
    Round round{.token = token,
                .voted = agreeing(answers),
                .quorum = quorumOf(std::ssize(answers), claim.recipe),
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
QStringList wrongTypes(Context& context, Fleet& fleet, const QByteArray& key)
{
    const auto quiet = context.redis.gate().bookkeeping();
    QStringList problems;
    int node = 0;
    for (const Fleet::Answer& answer : fleet.ask(Command("STRLEN", key))) {
        ++node;
        if (answer.problem.startsWith("WRONGTYPE"))
            problems << Tr::tr("node %1: %2").arg(QString::number(node), answer.problem);
    }
    return problems;
}

/// Two clients in the same millisecond get the same naive token.
QByteArray tokenFor(Context& context, const Claim& claim)
{
    if (claim.recipe == Recipe::Naive)
        return QByteArray::number(
            std::chrono::floor<std::chrono::milliseconds>(context.now()).time_since_epoch().count());
    return (claim.client.isEmpty() ? QByteArray() : claim.client + '-') + context.uniqueToken();
}

Fleet::Answers take(Fleet& fleet, const QByteArray& key, const QByteArray& token, qint64 ttl, Recipe recipe)
{
    if (recipe == Recipe::Safe)
        return fleet.ask(Command("SET", key, token, "NX", "PX", ttl));
    Fleet::Answers answers = fleet.ask(Command("SETNX", key, token));
    fleet.ask(Command("PEXPIRE", key, ttl), agreeing(answers)); // a crash before this leaves the lock for ever
    return answers;
}

Fleet::Answers giveUp(Fleet& fleet, const QByteArray& key, const QByteArray& token, Recipe recipe)
{
    if (recipe == Recipe::Safe)
        return fleet.ask(luaCall("delete-if-mine.lua", {key}, {token}));
    return fleet.ask(Command("DEL", key), holders(fleet, key, token)); // by then it may be somebody else's
}

} // namespace

qint64 quorumOf(qint64 nodes, Recipe recipe)
{
    return recipe == Recipe::Safe ? nodes / 2 + 1 : std::min(nodes, (nodes + 1) / 2 + 1);
}

std::vector<bool> holders(Fleet& fleet, const QByteArray& key, const QByteArray& token)
{
    std::vector<bool> holds;
    for (const Fleet::Answer& answer : fleet.ask(Command("GET", key)))
        holds.push_back(answer.isSound() && answer.replies.front().toOptional() == token);
    return holds;
}

Round acquire(Context& context, Fleet& fleet, const Layout& layout, const Claim& claim, qint64 ttl)
{
    requireLifetime("ttl", ttl);
    const QByteArray key = layout.stringKey(claim.resource);
    for (qint64 tries = 1;; ++tries) {
        const QByteArray token = layout.holder == Holder::Constant
                                     ? "1"
                                     : tokenFor(context, layout.keys.isBare() ? Claim{.recipe = claim.recipe} : claim);
        Round round = holdRound(claim, token, ttl, [&] { return take(fleet, key, token, ttl, claim.recipe); });
        context.witness(Happening{Happening::Kind::Acquiring, claim, context.now(), round});
        if (round.isWon())
            return round;

        // On every node, as one that was silent may yet set the key. A constant there may be another client's.
        if (claim.recipe == Recipe::Safe && layout.holder == Holder::Token)
            giveUp(fleet, key, token, claim.recipe);
        else
            fleet.ask(Command("DEL", key), round.voted);
        if (tries >= layout.tries) {
            round.problems << wrongTypes(context, fleet, key);
            return round;
        }
        const qint64 delay = std::chrono::microseconds(layout.retryDelay).count();
        context.sleep(std::chrono::microseconds(context.random.bounded(delay / 2, delay + 1)));
    }
}

qint64 release(Context& context, Fleet& fleet, const Layout& layout, const Claim& claim, const QByteArray& token)
{
    const Instant start = context.now();
    const std::vector<bool> deleted = agreeing(giveUp(fleet, layout.stringKey(claim.resource), token, claim.recipe));
    context.witness(Happening{Happening::Kind::Released, claim, start, {token, deleted}});
    return std::count(deleted.begin(), deleted.end(), true);
}

Round extend(Context& context, Fleet& fleet, const Layout& layout, const Claim& claim, const QByteArray& token,
             qint64 ttl)
{
    requireLifetime("ttl", ttl);
    const QByteArray key = layout.stringKey(claim.resource);
    Round round = holdRound(claim, token, ttl, [&] {
        if (claim.recipe == Recipe::Safe)
            return fleet.ask(luaCall("locks/extend.lua", {key}, {token, QByteArray::number(ttl)}));
        return fleet.ask(Command("PEXPIRE", key, ttl), holders(fleet, key, token));
    });
    context.witness(Happening{Happening::Kind::Extending, claim, context.now(), round});
    return round;
}

void clear(Context& context, Fleet& fleet, const Layout& layout, const QByteArray& resource)
{
    const QByteArray key = layout.keys.key(resource);
    // Any key's name fits a bare placeholder, and this cannot be undone.
    if (layout.keys.isBare() && context.redis.call("EXISTS", key).toBool()
        && sift(context.redis, {layout.keys}, {key}).isEmpty())
        refuse(Tr::tr("%1 does not expire or holds no token, so it is no lock.").arg(toShortText(key)));
    fleet.ask(Command("DEL", key));
    context.witness(Happening{Happening::Kind::Cleared, {resource}, context.now()});
}

} // namespace lab::locks
