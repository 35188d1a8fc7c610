#include "models/discovery/Circumstances.h"

#include <QSet>

namespace lab::discovery {

namespace {

/// The words that nearly all keys start with, whatever they hold.
QByteArrayList wordsOfTheApplication(const std::deque<Group>& groups)
{
    constexpr double nearlyAllGroups = 0.8;
    constexpr qsizetype manyTypes = 3;
    const QByteArray prefix = groups.empty() ? QByteArray() : groups.front().shape.prefix();
    for (qsizetype size = prefix.size(); size > 1; --size) {
        QSet<int> types;
        const auto hasIt = [&](const Group& group) {
            const bool has = group.shape.prefix().startsWith(prefix.left(size));
            if (has)
                types << static_cast<int>(group.type);
            return has;
        };
        if (isSeparator(prefix[size - 1]) && shareOf(groups, hasIt) >= nearlyAllGroups && types.size() >= manyTypes)
            return wordsIn(prefix.left(size));
    }
    return {};
}

} // namespace

void weighNames(std::deque<Group>& groups)
{
    constexpr size_t smallGroup = 4;
    constexpr qsizetype manySmallGroups = 60;
    const auto isSmall = [](const Group& group) { return group.keys.size() <= smallGroup; };
    const qsizetype small = std::count_if(
        groups.begin(), groups.end(), [&](const Group& group) { return group.family == nullptr && isSmall(group); });
    QHash<QByteArray, std::vector<double>> weightsByGlob;
    for (const Group& group : groups) {
        if (group.family == nullptr && group.shape.hasNames() && !group.hasMembers)
            weightsByGlob[group.shape.glob()].push_back(group.weight());
    }

    QByteArrayList own = wordsOfTheApplication(groups);
    own.removeIf(
        [](const QByteArray& word) { return wordFor(Topic::Jobs, {word}) || wordFor(Topic::Sessions, {word}); });
    for (Group& group : groups) {
        group.words = group.shape.words();
        // An application gives keys of one shape one type.
        const std::vector<double> weights = weightsByGlob.value(group.shape.glob());
        const bool isOfAnyType =
            weights.size() >= 3 && group.weight() < most * std::accumulate(weights.begin(), weights.end(), 0.0);
        group.isAdrift = group.words.isEmpty() || isOfAnyType || (small > manySmallGroups && isSmall(group))
                         || (group.family != nullptr && group.family->isAdrift);
        for (const QByteArray& word : std::as_const(own))
            group.words.removeOne(word);
        if (group.isAdrift) // random letters spell an abbreviation often enough
            group.words.removeIf([](const QByteArray& word) { return word.size() < 4; });
    }
}

bool isAJob(const Fields& fields)
{
    constexpr std::array signs{"jid jobid taskid",
                               "args kwargs payload opts",
                               "class job task handler func displayname worker",
                               "queue origin routingkey",
                               "retry retries attempts maxtries attemptsmade",
                               "enqueuedat runat eta delay"};
    return std::count_if(signs.begin(), signs.end(),
                         [&](const char* names) { return fieldCalled(fields, names).has_value(); })
           >= 2;
}

bool isAboutJobs(const Group& group)
{
    // `lock:job:<id>` is a lock, and `queue:feed` is a queue.
    if (const std::optional<QByteArray> word = group.wordFor(Topic::Jobs);
        word && !namesAPattern(group.words.first(group.words.indexOf(*word))))
        return true;
    return group.share([](const Specimen& specimen) {
        return isAJob(specimen.members.isEmpty() ? specimen.fields
                                                 : fieldsOfJson(specimen.members.first()).value_or(Fields()));
    }) >= most;
}

} // namespace lab::discovery
