#include "models/patternkit/checks/CommonChecks.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/layout/TimeUnit.h"
#include "models/patternkit/data/Expiry.h"
#include "models/patternkit/data/Membership.h"

namespace lab::doctor {

CheckedKeys keysWhoseReply(CheckContext& check, const CheckedKeys& checkedKeys, Command (*read)(const QByteArray& key),
                           bool (*test)(const Reply& reply))
{
    Commands reads;
    for (const CheckedKey& checkedKey : checkedKeys)
        reads.push_back(read(checkedKey.key));
    CheckedKeys passed;
    auto checkedKey = checkedKeys.begin();
    for (const Reply& reply : check.ask(reads)) {
        if (!reply.isError() && test(reply))
            passed.push_back(*checkedKey);
        ++checkedKey;
    }
    return passed;
}

CheckedKeys withoutExpiry(CheckedKeys checkedKeys)
{
    std::erase_if(checkedKeys, [](const CheckedKey& checkedKey) { return checkedKey.expires; });
    return checkedKeys;
}

void checkExpiries(CheckContext& check, const CheckedKeys& checkedKeys, std::chrono::seconds life)
{
    for (const CheckedKey& checkedKey : withoutExpiry(checkedKeys)) {
        check.report({noExpiryKind,
                      checkedKey.key,
                      Tr::tr("%1 has no expiry.").arg(toShortText(checkedKey.key)),
                      Batch().expect(Command("PTTL", checkedKey.key), Reply::integer(-1)),
                      {{Tr::tr("Let it expire in %1").arg(durationText(life)),
                        Batch().add("EXPIRE", checkedKey.key, life.count())}}});
    }
}

void checkLinks(CheckContext& check, const CheckedKeys& checkedKeys, const KeyTemplate& own, const KeyTemplate& other,
                const QString& complaint)
{
    if (!other.isUsed())
        return;
    check.forMembers(checkedKeys, own.criteria().type, [&](CollectionMembers members) {
        std::erase_if(members, [&](const CollectionMember& member) {
            return member.name.isEmpty() || !other.match(other.key(member.name));
        });
        Commands questions;
        for (const CollectionMember& member : members)
            questions.push_back(membershipRead(other, member.name, member.of->parts.name));
        const Replies answers = check.ask(questions);
        for (size_t index = 0; index < answers.size(); ++index) {
            if (answers[index].isError() || showsMember(questions[index], answers[index]))
                continue;
            const CollectionMember& member = members[index];
            const QByteArray& name = member.of->parts.name;
            Problem problem{oneWayKind, member.of->key, complaint.arg(toShortText(name), toShortText(member.name))};
            problem.symptoms.expectAtLeast(membershipRead(own, name, member.name), areSorted(own) ? 0 : 1)
                .expect(questions[index], answers[index]);
            const QByteArray score = areSorted(own) && areSorted(other)
                                         ? check.ask({Command("ZSCORE", member.of->key, member.name)}).front().toBytes()
                                         : QByteArray("0");
            problem.repairs = {{Tr::tr("Add the other side"),
                                Batch().add(addition(other, member.name, name, Score::fromReply(score)))},
                               {Tr::tr("Remove this side"), Batch().add(removal(own, name, member.name))}};
            problem.needsChoice = areSorted(other) && !areSorted(own); // Nothing says what the score should be.
            check.report(std::move(problem));
        }
    });
}

void checkLengths(CheckContext& check, const CheckedKeys& checkedKeys, KeyType type, qint64 keep, const char* kind)
{
    Commands lengths;
    for (const CheckedKey& checkedKey : checkedKeys)
        lengths.emplace_back(QByteArrayList{lengthCommand(type), checkedKey.key});
    const Replies replies = check.ask(lengths);
    for (size_t index = 0; index < replies.size(); ++index) {
        const QByteArray key = lengths[index].key();
        if (replies[index].toInteger() <= keep)
            continue;
        const Command trim =
            type == KeyType::List ? Command("LTRIM", key, 0, keep - 1) : Command("ZREMRANGEBYRANK", key, 0, -keep - 1);
        check.report({kind,
                      key,
                      Tr::tr("%1 has %2 entries, and should keep %3.")
                          .arg(toShortText(key), grouped(replies[index].toInteger()), grouped(keep)),
                      Batch().expectAtLeast(lengths[index], keep + 1),
                      {{Tr::tr("Keep the newest %1").arg(grouped(keep)), Batch().add(trim)}}});
    }
}

} // namespace lab::doctor
