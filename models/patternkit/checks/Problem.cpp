#include "models/patternkit/checks/Problem.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"

namespace lab::doctor {

Effect effectOf(const Command& command)
{
    static const QByteArrayList adding{"SADD", "LPUSH", "RPUSH", "SETNX", "HSETNX"};
    static const QByteArrayList expiring{"EXPIRE", "PEXPIRE", "EXPIREAT", "PEXPIREAT"};
    const QByteArray name = command.name();
    if (adding.contains(name) || (name == "ZADD" && command.keyword(2) == "NX"))
        return Effect::Adds;
    return expiring.contains(name) ? Effect::Expires : Effect::Deletes;
}

QString warningOf(Effect effect)
{
    if (effect == Effect::Expires)
        return Tr::tr("A key with no expiry may be meant to stay, as a permanent ban is. Once it has one, Redis will "
                      "delete it.");
    return effect == Effect::Deletes ? Tr::tr("Your application may still need what this removes.") : QString();
}

QString withItsSource(const Setting& setting)
{
    QString form = Tr::tr("%1 = %2, as you set it");
    if (setting.source == Setting::Source::Discovery)
        form = Tr::tr("%1 = %2, a guess from the keys");
    else if (setting.source == Setting::Source::Textbook)
        form = Tr::tr("%1 = %2, the textbook's default");
    return form.arg(toText(setting.name), toShortText(setting.publicValue()));
}

Effect Repair::effect() const
{
    Effect gravest = Effect::Adds;
    for (const Command& command : writes.commands())
        gravest = std::min(gravest, effectOf(command));
    return gravest;
}

Batch Problem::batchOf(size_t repair) const
{
    Batch batch = repairs.at(repair).writes;
    for (const Batch::Expectation& symptom : symptoms.expectations()) {
        if (symptom.orMore)
            batch.expectAtLeast(symptom.read, symptom.reply.toInteger());
        else
            batch.expect(symptom.read, symptom.reply);
    }
    return batch;
}

bool Problem::sharesRepair(size_t repair, const Problem& other) const
{
    return other.pattern == pattern && other.kind == kind && repair < other.repairs.size()
           && other.repairs[repair].title == repairs.at(repair).title;
}

Problem wrongTypeProblem(const QByteArray& key, KeyType actual, const QString& message)
{
    const QByteArray aside = "misplaced:" + key;
    Problem problem{wrongTypeKind, key, message};
    if (actual != KeyType::Other)
        problem.symptoms.expect(Command("TYPE", key), Reply(Reply::Type::Status, typeName(actual)));
    problem.repairs = {{Tr::tr("Move it aside"), Batch().expectAbsent(aside).add("RENAME", key, aside)},
                       {Tr::tr("Delete it"), Batch().add("UNLINK", key)}};
    problem.needsChoice = true;
    return problem;
}

} // namespace lab::doctor
