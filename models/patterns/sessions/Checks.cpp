#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/checks/CommonChecks.h"
#include "models/patterns/sessions/Operations.h"
#include "models/patterns/sessions/Pattern.h"

namespace lab::sessions {

using namespace doctor;

namespace {

/// Calls `report` for each token in the checked keys that the `read` of another key does not find.
void forMissing(CheckContext& check, const CheckedKeys& checkedKeys, KeyType type, const Command& read,
                const std::function<void(const QByteArray&)>& report)
{
    check.forMembers(checkedKeys, type, [&](const CollectionMembers& members) {
        QByteArrayList tokens;
        for (const CollectionMember& member : members)
            tokens << member.name;
        qsizetype index = 0;
        for (const Reply& chunk : check.ask(inChunks(read, tokens))) {
            for (const Reply& found : chunk.elements()) {
                if (const QByteArray& token = tokens[index++]; found.isNil())
                    report(token);
            }
        }
    });
}

struct IndexKeys {
    explicit IndexKeys(const CheckContext& check)
        : login(check.keys("sessions.login").key()), recent(check.keys("sessions.recent").key())
    {}

    QByteArray login;
    QByteArray recent;
};

/// Returns the unit of the newest score, or else the layout's.
TimeUnit unitOfScores(CheckContext& check, const QByteArray& key)
{
    const Reply newest = check.ask({Command("ZREVRANGE", key, 0, 0, "WITHSCORES")}).front();
    const std::optional<TimeUnit> unit = unitOfTime(newest[1].toBytes().toDouble());
    return unit ? *unit : ValueSyntax<TimeUnit>::parse(check.value("sessions.unit"));
}

void checkLogins(CheckContext& check, const CheckedKeys& checkedKeys)
{
    const IndexKeys keys(check);
    const KeyTemplate viewed = check.keys("sessions.viewed");
    const qint64 now = countOf(check.context().now(), unitOfScores(check, keys.recent));
    forMissing(check, checkedKeys, KeyType::Hash, Command("ZMSCORE", keys.recent), [&](const QByteArray& token) {
        const QByteArrayList items = viewed.isUsed() && !token.isEmpty() ? viewed.keysOf({token}) : QByteArrayList();
        check.report(
            {"never-seen",
             keys.login,
             Tr::tr("The session %1 is in %2, but not in %3.")
                 .arg(toShortText(token), toShortText(keys.login), toShortText(keys.recent)),
             Batch()
                 .expect(Command("HEXISTS", keys.login, token), Reply::integer(1))
                 .expect(Command("ZRANK", keys.recent, token), Reply()),
             {{Tr::tr("Count it as seen now"), Batch().add("ZADD", keys.recent, "NX", now, token)},
              {Tr::tr("Log it out"), Batch().remove(items, KeyType::SortedSet).add("HDEL", keys.login, token)}}});
    });
}

void checkRecent(CheckContext& check, const CheckedKeys& checkedKeys)
{
    const IndexKeys keys(check);
    forMissing(check, checkedKeys, KeyType::SortedSet, Command("HMGET", keys.login), [&](const QByteArray& token) {
        check.report({"no-user",
                      keys.recent,
                      Tr::tr("The session %1 is in %2, but has no user in %3.")
                          .arg(toShortText(token), toShortText(keys.recent), toShortText(keys.login)),
                      Batch()
                          .expectAtLeast(Command("ZRANK", keys.recent, token), 0)
                          .expect(Command("HEXISTS", keys.login, token), Reply::integer(0)),
                      {{Tr::tr("Finish logging it out"), Batch().add("ZREM", keys.recent, token)}}});
    });
}

void checkViewed(CheckContext& check, const CheckedKeys& checkedKeys)
{
    const IndexKeys keys(check);
    Commands questions;
    for (const CheckedKey& checkedKey : checkedKeys)
        questions.emplace_back("HEXISTS", keys.login, checkedKey.parts.name);
    const Replies answers = check.ask(questions);
    // Where no session is left at all, these may be another feature's keys: what each user has viewed, say.
    const bool mayBeOthers = !check.ask({Command("EXISTS", keys.login, keys.recent)}).front().toBool();
    CheckedKeys owned;
    for (size_t index = 0; index < checkedKeys.size(); ++index) {
        const QByteArray& key = checkedKeys[index].key;
        if (answers[index] != Reply::integer(0)) {
            owned.push_back(checkedKeys[index]);
            continue;
        }
        check.report(
            {"no-session",
             key,
             Tr::tr("%1 holds the items of a session that is not logged in.").arg(toShortText(key)),
             Batch().expect(Command("EXISTS", key), Reply::integer(1)).expect(questions[index], answers[index]),
             {{Tr::tr("Delete them"), Batch().remove({key}, KeyType::SortedSet)}},
             mayBeOthers && (checkedKeys.size() > 1 || checkedKeys[index].parts.name.toLongLong() > 0)});
    }
    checkLengths(check, owned, KeyType::SortedSet, check.count("sessions.keep"), "past-keep");
}

void checkOwnKeys(CheckContext& check, const CheckedKeys& checkedKeys)
{
    const KeyTemplate own = check.keys("sessions.key");
    CheckedKeys sessions = checkedKeys;
    // A token may have a dash or an underscore in it, but `sess:stats:total` is something else.
    std::erase_if(sessions,
                  [&](const CheckedKey& checkedKey) { return own.isBare() || checkedKey.parts.name.contains(':'); });
    checkExpiries(check, sessions, std::chrono::seconds(check.count("sessions.ttl")));
}

/// Returns writes that put a new session into only some of its three keys.
Batch partOfSession(Scope& scope, bool hasUser, bool wasSeen, qint64 items)
{
    const Layout layout(scope.settings);
    const QByteArray token = randomToken(scope.context.random);
    const qint64 now = countOf(scope.context.now(), layout.unit);
    Batch batch;
    if (hasUser)
        batch.add("HSET", layout.login, token, "mira42");
    if (wasSeen)
        batch.add("ZADD", layout.recent, now, token);
    QByteArrayList views;
    for (qint64 item = 0; item < std::min<qint64>(items, 100'000); ++item)
        views << QByteArray::number(now - item) << "item" + QByteArray::number(item);
    return batch.addEach(Command("ZADD", layout.viewed.key(token)), views);
}

} // namespace

Checks checks()
{
    const QString halfway =
        Tr::tr("Logging in or out writes the keys one by one, and the client stopped, or a cleaner came, in between.");
    return {{{"sessions.login", checkLogins},
             {"sessions.recent", checkRecent},
             {"sessions.viewed", checkViewed},
             {"sessions.key", checkOwnKeys}},
            {{"never-seen", Tr::tr("Session never seen"),
              Tr::tr("The cleaner never finds it, so its token works for ever."), halfway, "cleaner-logout",
              [](Scope& scope) { return partOfSession(scope, true, false, 0); }},
             {"no-user", Tr::tr("Session with no user"),
              Tr::tr("Its user is logged out, and it takes a place under the limit from somebody who is not."), halfway,
              "cleaner-logout", [](Scope& scope) { return partOfSession(scope, false, true, 0); }},
             {"no-session", Tr::tr("Items with no session"),
              Tr::tr("What somebody has viewed is kept for ever, and nothing will read or remove it."), halfway,
              "cleaner-logout", [](Scope& scope) { return partOfSession(scope, false, false, 4); }},
             {"past-keep",
              Tr::tr("Too many items"),
              Tr::tr("The session takes ever more memory, and its history gets slower to read."),
              Tr::tr("ZADD is not followed by ZREMRANGEBYRANK."),
              {},
              [](Scope& scope) { return partOfSession(scope, true, true, Layout(scope.settings).keep + 15); }},
             {noExpiryKind, Tr::tr("Session with no expiry"),
              Tr::tr("Its token works for ever, also for whoever has stolen it."),
              Tr::tr("The key is written and given its expiry in two commands, or a SET has cleared the expiry."),
              "immortal-lock"}}};
}

} // namespace lab::sessions
