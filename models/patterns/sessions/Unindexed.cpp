#include "models/patterns/sessions/Unindexed.h"

#include "models/base/Bytes.h"
#include "models/layout/KeyCache.h"
#include "models/redis/batch/BatchScript.h"
#include "models/redis/client/Collections.h"

namespace lab::sessions::unindexed {

std::optional<QByteArray> userIn(const Layout& layout, const Document& session)
{
    if (!layout.userField.isEmpty())
        return session.fields.contains(layout.userField) ? std::optional(session.fields[layout.userField])
                                                         : std::nullopt;
    constexpr qsizetype longestId = 64;
    if (session.fields.isEmpty() && session.length <= longestId && toText(session.bytes).toUtf8() == session.bytes
        && !session.bytes.isEmpty() && !session.bytes.contains(';'))
        return session.bytes;
    const std::optional<QByteArray> user = valueCalled(session.fields, "userid uid");
    if (user || !session.fields.contains("id"))
        return user ? user : valueCalled(session.fields, userFields);
    return fieldCalled(session.fields, "user") ? valueCalled(session.fields, "user") : session.fields["id"];
}

std::optional<QByteArray> check(Context& context, const Layout& layout, const QByteArray& token)
{
    const Document session = readDocuments(context.redis, {layout.singleKey.key(token)}).front();
    if (!session.exists())
        return std::nullopt;
    if (session.type != layout.singleKey.criteria().type)
        throw wrongType(layout.singleKey.key(token), session.type, layout.singleKey.criteria().type);
    return userIn(layout, session)
        .value_or(session.type == KeyType::String ? session.bytes : session.summary().toUtf8());
}

SessionList list(Context& context, const Layout& layout, qint64 offset, qint64 count)
{
    Commands expiries;
    for (const QByteArray& key : findKeys(context.redis, {layout.singleKey}).keys)
        expiries.emplace_back("PTTL", key);
    std::vector<std::pair<qint64, QByteArray>> byTime;
    for (const Reply& left : tryInRounds(context.redis, expiries))
        byTime.emplace_back(-left.toInteger(), expiries[byTime.size()].key());
    std::sort(byTime.begin(), byTime.end());

    QByteArrayList keys;
    for (qint64 index = offset; index < std::min<qint64>(offset + count, std::ssize(byTime)); ++index)
        keys << byTime[static_cast<size_t>(index)].second;
    SessionList result{std::ssize(byTime)};
    qsizetype index = 0;
    for (const Document& session : readDocuments(context.redis, keys)) {
        const QByteArray token = layout.singleKey.match(keys[index++]).value_or(KeyParts()).name;
        if (session.exists())
            result.sessions.push_back({token, userIn(layout, session), {}, session.lifetime});
    }
    return result;
}

void renew(Context& context, const Layout& layout, const QByteArray& token)
{
    const QByteArray key = layout.singleKey.key(token);
    context.redis.commit(Batch()
                             .expectType(key, layout.singleKey.criteria().type)
                             .expect(Command("EXISTS", key), Reply::integer(1),
                                     Tr::tr("token: there is no session %1").arg(toShortText(token)))
                             .add("EXPIRE", key, layout.ttl));
}

void logout(Context& context, const Layout& layout, const QByteArray& token)
{
    context.redis.commit(Batch().remove({layout.singleKey.key(token)}, layout.singleKey.criteria().type));
}

} // namespace lab::sessions::unindexed
