#include "models/doctor/Problem.h"

#include "models/patterns/Patterns.h"
#include "models/redis/Bytes.h"
#include "models/redis/Tr.h"

namespace lab::doctor {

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

Ailment Problem::ailment() const
{
    const std::vector<Ailment> all = ailmentsOf(pattern);
    return *std::find_if(all.begin(), all.end() - 1, [this](const Ailment& each) { return each.kind == kind; });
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

std::vector<Ailment> ailmentsOf(const QByteArray& pattern)
{
    std::vector<Ailment> all = patternNamed(pattern).care.ailments;
    all.push_back({wrongTypeKind, Tr::tr("Wrong type"),
                   Tr::tr("Every command of the recipe fails on this key with WRONGTYPE."),
                   Tr::tr("Two features share a prefix, or a new release stores the key in another way. If the key is "
                          "as it should be, change the layout or have it ignored.")});
    return all;
}

} // namespace lab::doctor
