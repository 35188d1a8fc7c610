#include "models/doctor/Actions.h"

#include "models/actions/Json.h"
#include "models/actions/Suggestion.h"
#include "models/patterns/Patterns.h"
#include "models/redis/Bytes.h"

namespace lab::doctor {

namespace {

/// False if the problem has gone or changed since it was seen.
bool commitIfStillThere(Client& client, const Batch& batch)
{
    try {
        client.commit(batch);
        return true;
    } catch (const Failure& failure) {
        if (failure.kind() != Failure::Kind::Conflict && failure.kind() != Failure::Kind::WrongType)
            throw;
        return false;
    }
}

Diagnosis examineQuietly(Scope& scope, const std::optional<QByteArray>& pattern, const Interest& interest = {})
{
    const auto quiet = scope.context.redis.gate().bookkeeping();
    return examine(scope, pattern, interest);
}

void requireKind(const std::optional<QByteArray>& kind)
{
    QByteArrayList kinds;
    for (const Pattern& pattern : patterns()) {
        for (const Ailment& ailment : ailmentsOf(pattern.name))
            kinds << ailment.kind;
    }
    if (kind && !kinds.contains(*kind))
        refuseUnknown(Tr::tr("unknown kind %1"), *kind, sortedUnique(kinds));
}

/// One of the pattern's templates under which a list would be wrong.
std::optional<KeyTemplate> noPlaceForAList(const Pattern& pattern, const Settings& settings)
{
    std::optional<KeyTemplate> found;
    for (const KeyTemplate& keys : settings.withoutGuests().templatesOf(pattern.name)) {
        if (keys.sieve().type != KeyType::List && keys.sieve().type != KeyType::None && !keys.placeholder().isEmpty())
            found = keys;
    }
    return found;
}

} // namespace

QJsonValue toJson(const Problem& problem)
{
    const Ailment ailment = problem.ailment();
    QJsonArray repairs;
    for (const Repair& repair : problem.repairs) {
        QJsonArray commands;
        for (const Command& command : repair.writes.commands())
            commands << command.toLine();
        repairs << QJsonObject{{"title", repair.title}, {"commands", commands}};
    }
    return QJsonObject{{"pattern", lab::toJson(problem.pattern)},
                       {"kind", lab::toJson(problem.kind)},
                       {"key", lab::toJson(problem.key)},
                       {"message", problem.message},
                       {"harm", ailment.harm},
                       {"cause", ailment.cause},
                       {"race", ailment.race.isEmpty() ? QJsonValue() : lab::toJson(ailment.race)},
                       {"lesson", lab::toJson(problem.pattern)},
                       {"needsChoice", problem.needsChoice},
                       {"repairs", repairs}};
}

QJsonValue toJson(const Diagnosis& diagnosis)
{
    return QJsonObject{
        {"problems", toJsonArray(diagnosis.problems)}, {"keys", diagnosis.keys}, {"complete", diagnosis.complete}};
}

QJsonValue toJson(const Repaired& result)
{
    QJsonObject fields = toJson(result.left).toObject();
    fields["repaired"] = result.repaired;
    return fields;
}

QJsonValue toJson(const Planted& result)
{
    return QJsonObject{{"pattern", lab::toJson(result.pattern)}, {"kind", lab::toJson(result.kind)}};
}

Repaired RepairAll::run(Scope& scope) const
{
    requireKind(kind);
    if (choice && !key)
        refuse(Tr::tr("choice: needs the key of the problem"));
    const auto isMeant = [this](const Problem& problem) {
        return kind.value_or(problem.kind) == problem.kind && key.value_or(problem.key) == problem.key
               && (choice || !problem.needsChoice) && !problem.repairs.empty();
    };
    Repaired result{0, examineQuietly(scope, pattern)};
    // One check lists only so many problems, and one repair only so many stray bits. A client that keeps breaking
    // things must not keep this going.
    constexpr int usualRounds = 3;
    constexpr int mostRounds = 1000;
    for (int round = 0; round < (choice ? 1 : (result.left.complete ? usualRounds : mostRounds)); ++round) {
        const qint64 before = result.repaired;
        const Diagnosis meant = result.left.complete ? result.left : examineQuietly(scope, pattern, isMeant);
        for (const Problem& problem : meant.problems) {
            if (!isMeant(problem))
                continue;
            requireWithin("choice", choice.value_or(1), 1, std::ssize(problem.repairs));
            result.repaired +=
                commitIfStillThere(scope.context.redis, problem.batchOf(static_cast<size_t>(choice.value_or(1) - 1)))
                    ? 1
                    : 0;
        }
        if (result.repaired == before)
            break;
        result.left = examineQuietly(scope, pattern);
    }
    return result;
}

Count Mend::run(Scope& scope) const
{
    Count repaired{"repaired", 0};
    for (size_t index = 0; index < batches.size(); ++index) {
        scope.context.progress(static_cast<qint64>(index), std::ssize(batches));
        repaired.count += commitIfStillThere(scope.context.redis, batches[index]) ? 1 : 0;
    }
    return repaired;
}

Planted Break::run(Scope& scope) const
{
    scope.workspace.requireSandbox("doctor.break");
    requireKind(kind);
    std::vector<std::pair<const Pattern*, Ailment>> faults;
    for (const Pattern& each : patterns()) {
        if ((pattern && &patternNamed(*pattern) != &each) || !isTextbook(each, scope.settings))
            continue;
        for (const Ailment& ailment : ailmentsOf(each.name)) {
            // Most patterns can have a wrong type, and that should not be the answer most of the time.
            const bool isWrongType = ailment.kind == wrongTypeKind && noPlaceForAList(each, scope.settings)
                                     && (pattern || kind || &each == &patterns().front());
            if (kind.value_or(ailment.kind) == ailment.kind && (ailment.plant != nullptr || isWrongType))
                faults.emplace_back(&each, ailment);
        }
    }
    if (faults.empty())
        refuse(Tr::tr(
            "There is no such fault to plant. It needs a pattern that can have it, laid out as in the textbook."));
    const auto& fault = faults[scope.context.random.bounded(static_cast<quint32>(faults.size()))];
    if (fault.second.plant != nullptr) {
        scope.context.redis.commit(fault.second.plant(scope));
    } else {
        const QByteArray name = "stray" + QByteArray::number(scope.context.random.bounded(100, 1000));
        const QByteArray key = noPlaceForAList(*fault.first, scope.settings)->key(name, scope.context.today());
        scope.context.redis.commit(Batch().expectAbsent(key).add("RPUSH", key, "left here by mistake"));
    }
    return {fault.first->name, fault.second.kind};
}

} // namespace lab::doctor
