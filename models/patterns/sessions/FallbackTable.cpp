#include "models/patterns/sessions/FallbackTable.h"

#include "models/layout/KeyCache.h"
#include "models/patternkit/data/Document.h"
#include "models/patterns/sessions/Actions.h"
#include "models/redis/batch/BatchScript.h"

namespace lab::sessions {

namespace {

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

std::vector<FallbackRow> readUnindexed(Scope& scope, const std::vector<NamedKeys>& found)
{
    const Layout layout(scope.settings);
    const std::vector<Document> sessions = readDocuments(scope.context.redis, firstKeys(found));
    std::vector<FallbackRow> rows;
    for (size_t index = 0; index < found.size(); ++index) {
        const Document& session = sessions[index];
        if (!session.exists())
            continue;
        const std::optional<QByteArray> user = userIn(layout, session);
        rows.push_back({found[index].name,
                        found[index].keys,
                        {user ? toShortText(*user) : "–", session.summary()},
                        session.lifetime,
                        session.text()});
        if (session.type != layout.own.sieve().type)
            rows.back().problem = wrongType(found[index].keys.first(), session.type, layout.own.sieve().type).message();
    }
    return rows;
}

} // namespace

std::optional<QByteArray> unindexed::check(Context& context, const Layout& layout, const QByteArray& token)
{
    const Document session = readDocuments(context.redis, {layout.own.key(token)}).front();
    if (!session.exists())
        return std::nullopt;
    if (session.type != layout.own.sieve().type)
        throw wrongType(layout.own.key(token), session.type, layout.own.sieve().type);
    return userIn(layout, session)
        .value_or(session.type == KeyType::String ? session.bytes : session.summary().toUtf8());
}

SessionList unindexed::list(Context& context, const Layout& layout, qint64 offset, qint64 count)
{
    Commands expiries;
    for (const QByteArray& key : findKeys(context.redis, {layout.own}).keys)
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
        const QByteArray token = layout.own.match(keys[index++]).value_or(KeyParts()).name;
        if (session.exists())
            result.sessions.push_back({token, userIn(layout, session), {}, session.lifetime});
    }
    return result;
}

void unindexed::renew(Context& context, const Layout& layout, const QByteArray& token)
{
    const QByteArray key = layout.own.key(token);
    context.redis.commit(Batch()
                             .expectType(key, layout.own.sieve().type)
                             .expect(Command("EXISTS", key), Reply::integer(1),
                                     Tr::tr("token: there is no session %1").arg(toShortText(token)))
                             .add("EXPIRE", key, layout.ttl));
}

void unindexed::logout(Context& context, const Layout& layout, const QByteArray& token)
{
    context.redis.commit(Batch().remove({layout.own.key(token)}, layout.own.sieve().type));
}

std::optional<FallbackTable> fallbackTable(const Settings& settings)
{
    if (Layout(settings).isIndexed())
        return std::nullopt;
    FallbackTable table{Tr::tr("Each session is one key, which expires unless its user comes back."),
                 Tr::tr("Sessions"),
                 "token",
                 {Tr::tr("Token"), Tr::tr("User"), Tr::tr("Holds")},
                 Tr::tr("No key lists these sessions or says when they were last seen. Only the application knows what "
                        "a new one must hold."),
                 readUnindexed};
    table.gestures = {{Tr::tr("Log out"), [](const FallbackRow& row) { return lab::invoke(Logout{row.name}); }},
                      {Tr::tr("Renew"), [](const FallbackRow& row) { return lab::invoke(Renew{row.name}); }}};
    return table;
}

} // namespace lab::sessions
