#include "models/doctor/CommonChecks.h"

#include "models/layout/TimeUnit.h"
#include "models/patterns/Expiry.h"
#include "models/patterns/Membership.h"
#include "models/redis/Bytes.h"
#include "models/redis/Tr.h"

namespace lab::doctor {

Patients whoseReply(Exam& exam, const Patients& patients, Command (*read)(const QByteArray& key),
                    bool (*test)(const Reply& reply))
{
    Commands reads;
    for (const Patient& patient : patients)
        reads.push_back(read(patient.key));
    Patients passed;
    auto patient = patients.begin();
    for (const Reply& reply : exam.ask(reads)) {
        if (!reply.isError() && test(reply))
            passed.push_back(*patient);
        ++patient;
    }
    return passed;
}

Patients lasting(Patients patients)
{
    std::erase_if(patients, [](const Patient& patient) { return patient.expires; });
    return patients;
}

void checkExpiries(Exam& exam, const Patients& patients, std::chrono::seconds life)
{
    for (const Patient& patient : lasting(patients)) {
        exam.report({noExpiryKind,
                     patient.key,
                     Tr::tr("%1 has no expiry.").arg(toShortText(patient.key)),
                     Batch().expect(Command("PTTL", patient.key), Reply::integer(-1)),
                     {{Tr::tr("Let it expire in %1").arg(durationText(life)),
                       Batch().add("EXPIRE", patient.key, life.count())}}});
    }
}

void checkLinks(Exam& exam, const Patients& patients, const KeyTemplate& own, const KeyTemplate& other,
                const QString& complaint)
{
    if (!other.isUsed())
        return;
    exam.forMembers(patients, own.sieve().type, [&](Members members) {
        std::erase_if(members, [&](const Member& member) {
            return member.name.isEmpty() || !other.match(other.key(member.name));
        });
        Commands questions;
        for (const Member& member : members)
            questions.push_back(membershipRead(other, member.name, member.of->parts.name));
        const Replies answers = exam.ask(questions);
        for (size_t index = 0; index < answers.size(); ++index) {
            if (answers[index].isError() || showsMember(questions[index], answers[index]))
                continue;
            const Member& member = members[index];
            const QByteArray& name = member.of->parts.name;
            Problem problem{oneWayKind, member.of->key, complaint.arg(toShortText(name), toShortText(member.name))};
            problem.symptoms.expectAtLeast(membershipRead(own, name, member.name), areSorted(own) ? 0 : 1)
                .expect(questions[index], answers[index]);
            const QByteArray score = areSorted(own) && areSorted(other)
                                         ? exam.ask({Command("ZSCORE", member.of->key, member.name)}).front().toBytes()
                                         : QByteArray("0");
            problem.repairs = {{Tr::tr("Add the other side"),
                                Batch().add(addition(other, member.name, name, Score::fromReply(score)))},
                               {Tr::tr("Remove this side"), Batch().add(removal(own, name, member.name))}};
            problem.needsChoice = areSorted(other) && !areSorted(own); // nothing says what the score should be
            exam.report(std::move(problem));
        }
    });
}

void checkLengths(Exam& exam, const Patients& patients, KeyType type, qint64 keep, const char* kind)
{
    Commands lengths;
    for (const Patient& patient : patients)
        lengths.emplace_back(QByteArrayList{lengthCommand(type), patient.key});
    const Replies replies = exam.ask(lengths);
    for (size_t index = 0; index < replies.size(); ++index) {
        const QByteArray key = lengths[index].key();
        if (replies[index].toInteger() <= keep)
            continue;
        const Command trim =
            type == KeyType::List ? Command("LTRIM", key, 0, keep - 1) : Command("ZREMRANGEBYRANK", key, 0, -keep - 1);
        exam.report({kind,
                     key,
                     Tr::tr("%1 has %2 entries, and should keep %3.")
                         .arg(toShortText(key), grouped(replies[index].toInteger()), grouped(keep)),
                     Batch().expectAtLeast(lengths[index], keep + 1),
                     {{Tr::tr("Keep the newest %1").arg(grouped(keep)), Batch().add(trim)}}});
    }
}

} // namespace lab::doctor
