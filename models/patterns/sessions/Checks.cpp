#include "models/doctor/CommonChecks.h"
#include "models/patterns/sessions/Operations.h"
#include "models/patterns/sessions/Pattern.h"
#include "models/redis/Bytes.h"
#include "models/redis/Tr.h"

namespace lab::sessions {

using doctor::Care;

namespace {

using doctor::Exam;
using doctor::Members;
using doctor::Patients;

/// Calls `report` for each token of the patients that the `read` of another key does not find.
void forMissing(Exam& exam, const Patients& patients, KeyType type, const Command& read,
                const std::function<void(const QByteArray&)>& report)
{
    exam.forMembers(patients, type, [&](const Members& members) {
        QByteArrayList tokens;
        for (const doctor::Member& member : members)
            tokens << member.name;
        qsizetype index = 0;
        for (const Reply& chunk : exam.ask(inChunks(read, tokens))) {
            for (const Reply& found : chunk.elements()) {
                if (const QByteArray& token = tokens[index++]; found.isNil())
                    report(token);
            }
        }
    });
}

void checkLogins(Exam& exam, const Patients& patients)
{
    const Layout layout(exam.settings());
    forMissing(exam, patients, KeyType::Hash, Command("ZMSCORE", layout.recent), [&](const QByteArray& token) {
        exam.report(
            {"never-seen",
             layout.login,
             Tr::tr("The session %1 is in %2, but not in %3.")
                 .arg(toShortText(token), toShortText(layout.login), toShortText(layout.recent)),
             Batch()
                 .expect(Command("HEXISTS", layout.login, token), Reply::integer(1))
                 .expect(Command("ZRANK", layout.recent, token), Reply()),
             {{Tr::tr("Count it as seen now"),
               Batch().add("ZADD", layout.recent, countOf(exam.context().now(), layout.unit), token)},
              {Tr::tr("Log it out"),
               Batch().remove(layout.viewedKeys({token}), KeyType::SortedSet).add("HDEL", layout.login, token)}}});
    });
}

void checkRecent(Exam& exam, const Patients& patients)
{
    const Layout layout(exam.settings());
    forMissing(exam, patients, KeyType::SortedSet, Command("HMGET", layout.login), [&](const QByteArray& token) {
        exam.report({"no-user",
                     layout.recent,
                     Tr::tr("The session %1 is in %2, but has no user in %3.")
                         .arg(toShortText(token), toShortText(layout.recent), toShortText(layout.login)),
                     Batch()
                         .expectAtLeast(Command("ZRANK", layout.recent, token), 0)
                         .expect(Command("HEXISTS", layout.login, token), Reply::integer(0)),
                     {{Tr::tr("Finish logging it out"), Batch().add("ZREM", layout.recent, token)}}});
    });
}

void checkViewed(Exam& exam, const Patients& patients)
{
    const Layout layout(exam.settings());
    Commands questions;
    for (const doctor::Patient& patient : patients)
        questions.emplace_back("HEXISTS", layout.login, patient.parts.name);
    const Replies answers = exam.ask(questions);
    // Where no session is left at all, these may be another feature's keys: what each user has viewed, say.
    const bool mayBeOthers = !exam.ask({Command("EXISTS", layout.login, layout.recent)}).front().toBool();
    Patients owned;
    for (size_t index = 0; index < patients.size(); ++index) {
        const QByteArray& key = patients[index].key;
        if (answers[index] != Reply::integer(0)) {
            owned.push_back(patients[index]);
            continue;
        }
        exam.report({"no-session",
                     key,
                     Tr::tr("%1 holds the items of a session that is not logged in.").arg(toShortText(key)),
                     Batch().expect(Command("EXISTS", key), Reply::integer(1)).expect(questions[index], answers[index]),
                     {{Tr::tr("Delete them"), Batch().remove({key}, KeyType::SortedSet)}},
                     mayBeOthers && (patients.size() > 1 || patients[index].parts.name.toLongLong() > 0)});
    }
    doctor::checkLengths(exam, owned, KeyType::SortedSet, layout.keep, "past-keep");
}

void checkOwnKeys(Exam& exam, const Patients& patients)
{
    const Layout layout(exam.settings());
    Patients sessions = patients;
    // A token may have a dash or an underscore in it, but `sess:stats:total` is something else.
    std::erase_if(sessions, [&](const doctor::Patient& patient) {
        return layout.own.isBare() || patient.parts.name.contains(':');
    });
    doctor::checkExpiries(exam, sessions, std::chrono::seconds(layout.ttl));
}

/// A session that is in those of its three keys that are asked for.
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

Care care()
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
             {doctor::noExpiryKind, Tr::tr("Session with no expiry"),
              Tr::tr("Its token works for ever, also for whoever has stolen it."),
              Tr::tr("The key is written and given its expiry in two commands, or a SET has cleared the expiry."),
              "immortal-lock"}}};
}

} // namespace lab::sessions
