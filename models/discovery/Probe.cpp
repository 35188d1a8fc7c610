#include "models/discovery/Probe.h"

#include "models/actions/Score.h"
#include "models/redis/Collections.h"

#include <QSet>

namespace lab::discovery {

namespace {

constexpr qint64 bytesOfAString = 4096;
constexpr qint64 elementsOfAKey = 12;

Commands contentReads(const QByteArray& key, KeyType type)
{
    switch (type) {
    case KeyType::String:
        return {Command("GETRANGE", key, 0, bytesOfAString - 1)};
    case KeyType::List:
        return {Command("LRANGE", key, 0, elementsOfAKey - 1)};
    case KeyType::Set:
        return {Command("SSCAN", key, 0, "COUNT", elementsOfAKey)};
    case KeyType::Hash:
        return {Command("HSCAN", key, 0, "COUNT", 2 * elementsOfAKey)};
    case KeyType::SortedSet:
        return {Command("ZREVRANGE", key, 0, elementsOfAKey - 1, "WITHSCORES"),
                Command("ZREVRANGE", key, -2, -1, "WITHSCORES")};
    default:
        return {};
    }
}

void takeContents(Specimen& specimen, KeyType type, const Reply& reply)
{
    const QByteArrayList items = (type == KeyType::Set || type == KeyType::Hash ? reply[1] : reply).toList();
    if (type == KeyType::String && !reply.isError()) {
        specimen.bytes = reply.toBytes();
        specimen.fields = fieldsOfJson(specimen.bytes).value_or(Fields());
    } else if (type == KeyType::List || type == KeyType::Set) {
        specimen.members = items.mid(0, elementsOfAKey);
    }
    for (qsizetype index = 0; index + 1 < std::min<qsizetype>(items.size(), 4 * elementsOfAKey); index += 2) {
        if (type == KeyType::Hash) {
            specimen.fields.insert(items[index], items[index + 1].left(bytesOfAString));
        } else if (type == KeyType::SortedSet && !specimen.members.contains(items[index])) {
            specimen.members << items[index];
            specimen.scores.push_back(Score::fromReply(items[index + 1]).value);
        }
    }
}

/// For a user who may not ask for it.
qint64 guessedMemory(const Specimen& specimen, KeyType type)
{
    constexpr qint64 ofAKey = 56;
    constexpr qint64 ofAnElement = 32;
    return ofAKey + specimen.key.size() + specimen.length * (type == KeyType::String ? 1 : ofAnElement);
}

/// Spread over the group, whose keys are sorted.
QByteArrayList keysToExamine(const Group& group)
{
    const size_t count = std::min<size_t>(group.keys.size(), group.family != nullptr ? 12 : 40);
    QByteArrayList keys;
    for (size_t index = 0; index < count; ++index)
        keys << group.keys[index * group.keys.size() / count].key;
    return keys;
}

} // namespace

std::vector<TypedKey> Probe::typed(const std::vector<SampledKey>& keys)
{
    Commands questions;
    for (const SampledKey& sampled : keys) {
        if (!m_kinds.contains(sampled.key))
            questions.emplace_back("TYPE", sampled.key);
    }
    const Replies types = tryInRounds(m_client, questions);
    if (m_kinds.isEmpty() && shareOf(types, [](const Reply& reply) { return reply.isError(); }) == 1)
        throw m_client.failureOf(questions.front(), types.front());

    Commands starts;
    for (size_t index = 0; index < types.size(); ++index) {
        const KeyType type = types[index].isError() ? KeyType::None : keyTypeNamed(types[index].toBytes());
        m_kinds.insert(questions[index].key(), {type});
        if (type == KeyType::String)
            starts.emplace_back("GETRANGE", questions[index].key(), 0, 3);
    }
    auto start = starts.begin();
    for (const Reply& reply : tryInRounds(m_client, starts))
        m_kinds[(start++)->key()].isHyperLogLog = reply.toBytes() == "HYLL";

    std::vector<TypedKey> found;
    for (const SampledKey& sampled : keys) {
        if (const Kind kind = m_kinds[sampled.key]; kind.type != KeyType::None)
            found.push_back({sampled, kind});
    }
    return found;
}

void Probe::lookAt(const std::vector<std::pair<QByteArray, KeyType>>& keys)
{
    Commands reads;
    for (const auto& [key, type] : keys) {
        const QByteArray length = lengthCommand(type);
        reads.insert(reads.end(), {Command("PTTL", key), Command("MEMORY", "USAGE", key),
                                   Command(QByteArrayList{length.isEmpty() ? "EXISTS" : length, key})});
        for (Command& read : contentReads(key, type))
            reads.push_back(std::move(read));
    }
    const Replies replies = tryInRounds(m_client, reads);
    auto next = replies.begin();
    for (const auto& [key, type] : keys) {
        const qint64 life = next[0].isError() ? -1 : next[0].toInteger();
        Specimen specimen{key, life >= 0 ? std::optional(std::chrono::milliseconds(life)) : std::nullopt,
                          next[2].toInteger()};
        specimen.memory = next[1].toInteger() > 0 ? next[1].toInteger() : guessedMemory(specimen, type);
        next += 3;
        for (size_t count = contentReads(key, type).size(); count > 0; --count)
            takeContents(specimen, type, *next++);
        if (life >= -1)
            m_specimens.insert(key, specimen);
    }
}

void Probe::examine(std::deque<Group>& groups)
{
    constexpr qsizetype budget = 5000;
    // A lone string says least, unless its name says something.
    std::vector<Group*> order;
    order.reserve(groups.size());
    for (Group& group : groups)
        order.push_back(&group);
    std::stable_partition(order.begin(), order.end(),
                          [](const Group* group) { return group->keys.size() > 1 || group->type != KeyType::String; });
    std::stable_partition(order.begin(), order.end(),
                          [](const Group* group) { return group->keys.size() > 20 || namesAPattern(group->words); });

    QSet<QByteArray> chosen;
    std::vector<std::pair<QByteArray, KeyType>> wanted;
    for (const Group* group : order) {
        for (const QByteArray& key : chosen.size() < budget ? keysToExamine(*group) : QByteArrayList()) {
            if (!chosen.contains(key) && !m_specimens.contains(key))
                wanted.emplace_back(key, group->type);
            chosen << key;
        }
    }
    lookAt(wanted);
    for (Group& group : groups) {
        for (const QByteArray& key : keysToExamine(group)) {
            if (m_specimens.contains(key))
                group.specimens.push_back(m_specimens[key]);
        }
    }
}

} // namespace lab::discovery
