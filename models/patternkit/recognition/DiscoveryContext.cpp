#include "models/patternkit/recognition/DiscoveryContext.h"

#include "models/redis/client/Collections.h"

namespace lab::discovery {

KeyGroups DiscoveryContext::groups(KeyType type, Jobs jobs) const
{
    KeyGroups found;
    for (const KeyGroup& group : m_groups) {
        if (group.type == type && !group.isHyperLogLog && !group.samples.empty()
            && (jobs == Jobs::Included || !group.isAboutJobs))
            found.push_back(&group);
    }
    return found;
}

KeyGroups DiscoveryContext::hyperLogLogs() const
{
    KeyGroups found;
    for (const KeyGroup& group : m_groups) {
        if (group.isHyperLogLog && !group.samples.empty())
            found.push_back(&group);
    }
    return found;
}

Replies DiscoveryContext::ask(const Commands& commands) const
{
    return commands.empty() || m_roundTripsLeft-- <= 0 ? Replies(commands.size())
                                                       : tryInRounds(m_scope.context.redis, commands);
}

double DiscoveryContext::shareAffirmed(const Commands& questions) const
{
    return shareOf(ask(questions), [](const Reply& reply) {
        return reply.type() == Reply::Type::String || (!reply.isError() && reply.toBool());
    });
}

double DiscoveryContext::shareExisting(const KeyTemplate& keys, const QByteArrayList& names) const
{
    constexpr qsizetype mostAsked = 24;
    Commands questions;
    for (qsizetype index = 0; keys.isUsed() && index < names.size(); index += names.size() / mostAsked + 1)
        questions.emplace_back("EXISTS", names[index].isEmpty() ? QByteArray() : keys.key(names[index]));
    return shareAffirmed(questions);
}

double DiscoveryContext::shareMirrored(const KeyGroup& from, const KeyGroup& to) const
{
    const QByteArrayList names = from.names(from.shape.named("name"));
    const KeyTemplate other = to.shape.named("name");
    Commands questions;
    for (qsizetype index = 0; index < std::min<qsizetype>(names.size(), 16); ++index) {
        for (const QByteArray& member : from.samples[index].members.mid(0, 2))
            questions.emplace_back(to.type == KeyType::Set ? "SISMEMBER" : "ZSCORE",
                                   member.isEmpty() ? QByteArray() : other.key(member), names[index]);
    }
    return shareAffirmed(questions);
}

const std::vector<Mirror>& DiscoveryContext::mirrors()
{
    if (m_mirrors)
        return *m_mirrors;
    constexpr size_t mostSides = 14;
    KeyGroups sides;
    for (const KeyGroup& group : m_groups) {
        if ((group.type == KeyType::Set || group.type == KeyType::SortedSet) && group.family == nullptr
            && !group.isAboutJobs && !group.samples.empty() && group.shape.named("name").isUsed()
            && sides.size() < mostSides)
            sides.push_back(&group);
    }
    m_mirrors.emplace();
    for (size_t first = 0; first < sides.size(); ++first) {
        for (size_t second = first + 1; second < sides.size(); ++second) {
            const KeyGroup& one = *sides[first];
            const KeyGroup& other = *sides[second];
            const double forth = shareMirrored(one, other);
            const double back = forth > 0.5 ? shareMirrored(other, one) : 0;
            if (back <= 0.5 || forth + back < 2 * most || one.shape.glob() == other.shape.glob())
                continue;
            const KeyTemplate ones = one.shape.named("name");
            const KeyTemplate others = other.shape.named("name");
            m_mirrors->push_back(
                {{&one, &other},
                 std::min(shareExisting(others, one.names(ones)), shareExisting(ones, other.names(others))) >= 0.5});
        }
    }
    return *m_mirrors;
}

KeyGroups DiscoveryContext::companionsOf(const KeyGroup& group, const KeyTemplate& keys) const
{
    KeyGroups found;
    for (const KeyGroup& other : m_groups) {
        const QByteArray start = QByteArray(other.shape.prefix()).replace('{', "");
        if (&other == &group || other.family != nullptr || keys.prefix().isEmpty()
            || !start.startsWith(QByteArray(keys.prefix()).replace('{', "")) || other.words.size() <= group.words.size()
            || other.samples.empty())
            continue;
        if (shareExisting(keys, other.names(other.shape.named("name"))) >= 0.5)
            found.push_back(&other);
    }
    return found;
}

void DiscoveryContext::propose(Candidate candidate)
{
    candidate.pattern = m_pattern;
    if (candidate.confidence() > 0)
        m_candidates.push_back(std::move(candidate));
}

} // namespace lab::discovery
